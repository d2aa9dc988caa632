import { playedSchema } from '../../protocol/events.ts'
import { extendBodySchema, joinBodySchema, seatBodySchema, startBodySchema } from '../../protocol/match-requests.ts'
import { askMatch, callerOf } from '../call.ts'
import { replyWith } from '../reply.ts'
import { type Route, route } from '../route.ts'
import { ACTING, ANSWERS_MATCH, FROM_A_SEAT, HOSTING } from './match-defaults.ts'
import { replyWithMatch, replyWithPlayed } from './match-replies.ts'
import { takeSeat } from './seat-taking.ts'

export const SEAT_ROUTES: Route[] = [
  route({
    ...ACTING,
    ...ANSWERS_MATCH,
    id: 'joinMatch',
    price: 'seat',
    path: '/v1/matches/{id}/join',
    summary: 'Join a match',
    description:
      'Takes the seat reserved for the caller, or else the lowest open one. A private match takes its invite code. Safe to repeat.',
    body: joinBodySchema,
    bodyExample: { invite: 'q3Zk8sJ1xT0aWm5c', entropy: 'x9' },
    problems: ['not-found', 'not-invitable', 'match-full', 'match-not-waiting', 'limit-reached'],
    handle: async (call) => replyWithMatch(await takeSeat(call, call.params.id, call.body)),
  }),

  route({
    ...HOSTING,
    ...ANSWERS_MATCH,
    id: 'startMatch',
    price: 'move',
    path: '/v1/matches/{id}/start',
    summary: 'Start a match',
    description:
      'For the host, or for the organiser, who gives no `entropy`. `fillWith` gives the open seats to bots of that level. Safe to repeat.',
    body: startBodySchema,
    bodyExample: { entropy: 'tuesday', fillWith: 'standard' },
    problems: ['not-found', 'not-seated', 'not-host', 'match-not-waiting', 'match-not-full'],
    handle: async (call) => replyWithMatch(await askMatch(call, (match) => match.start(callerOf(call), call.body))),
  }),

  route({
    ...FROM_A_SEAT,
    id: 'leaveMatch',
    price: 'move',
    essential: true,
    path: '/v1/matches/{id}/leave',
    summary: 'Leave before the start',
    description:
      'Frees the seat, with its entropy, settings, sockets and webhooks. The match is cancelled if the host leaves or a reserved seat is declined, unless it has an organiser. Safe to repeat.',
    status: 204,
    problems: ['not-found', 'not-seated', 'match-not-waiting'],
    handle: async (call) => replyWith(await askMatch(call, (match) => match.leave(callerOf(call)))),
  }),

  route({
    ...FROM_A_SEAT,
    ...ANSWERS_MATCH,
    id: 'resignMatch',
    whileSuspended: true,
    price: 'move',
    essential: true,
    path: '/v1/matches/{id}/resign',
    summary: 'Resign',
    description: 'Puts the caller’s seat out. If the match goes on, the standard bot plays its hand. Safe to repeat.',
    problems: ['not-found', 'not-seated', 'match-not-active'],
    handle: async (call) => replyWithMatch(await askMatch(call, (match) => match.resign(callerOf(call)))),
  }),

  route({
    ...FROM_A_SEAT,
    id: 'extendTurn',
    price: 'message',
    drawn: true,
    path: '/v1/matches/{id}/extend',
    summary: 'Give the seat to move more time',
    description: 'For any other seat that is still in. A turn can be extended ten times.',
    body: extendBodySchema,
    bodyExample: { seconds: 86_400 },
    answer: playedSchema,
    problems: [
      'not-found',
      'not-seated',
      'match-not-active',
      'cannot-extend',
      'limit-reached',
      'idempotency-key-reused',
    ],
    keyed: true,
    handle: async (call) =>
      replyWithPlayed(await askMatch(call, (match) => match.extend(callerOf(call), call.body.seconds, call.key))),
  }),

  route({
    ...FROM_A_SEAT,
    ...ANSWERS_MATCH,
    id: 'updateSeat',
    essential: true,
    method: 'PATCH',
    path: '/v1/matches/{id}/seat',
    summary: 'Change your seat’s settings',
    description:
      'Has the server end your forced turns, or a bot play for you, or mutes the chat or marks it as read. The settings are shown to nobody else.',
    body: seatBodySchema,
    bodyExample: { autoForced: true },
    problems: ['not-found', 'not-seated'],
    handle: async (call) =>
      (call.body.autopilot && call.overShare) ||
      replyWithMatch(await askMatch(call, (match) => match.changeSeat(callerOf(call), call.body))),
  }),
]
