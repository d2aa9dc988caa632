import { eventPageSchema, playedSchema } from '../../protocol/events.ts'
import {
  afterQuerySchema,
  createMatchBodySchema,
  eventsQuerySchema,
  inviteQuerySchema,
  joinBodySchema,
  matchQuerySchema,
  movesBodySchema,
  movesQuerySchema,
  seatBodySchema,
  startBodySchema,
} from '../../protocol/match-requests.ts'
import { matchSchema, previewSchema } from '../../protocol/matches.ts'
import { recordSchema } from '../../protocol/record.ts'
import { ACTING, FROM_A_SEAT, LOOKING } from './match-defaults.ts'
import { noAnswerSchema, operation } from './operation.ts'

const moving = {
  ...FROM_A_SEAT,
  query: movesQuerySchema,
  body: movesBodySchema,
  notation: true,
  bodyExample: { moves: ['play 7H N', { type: 'end' }], expectedVersion: 2 },
} as const
const MOVE_PROBLEMS = [
  'not-found',
  'not-seated',
  'match-not-active',
  'stale-version',
  'not-your-turn',
  'illegal-move',
  'move-after-final',
] as const

export const createMatch = operation({
  ...ACTING,
  id: 'createMatch',
  path: '/v1/matches',
  summary: 'Create a match',
  description:
    'The caller is the host, in seat 0. With `autoStart` the match starts when its last seat is filled, which is at once against bots.',
  body: createMatchBodySchema,
  bodyExample: { game: 'kings-corners', bots: ['standard'], options: { maxDeals: 1 } },
  status: 201,
  problems: ['limit-reached', 'idempotency-key-reused'],
  keyed: true,
  located: true,
  forOneMatch: false,
})

export const getMatch = operation({
  ...LOOKING,
  id: 'getMatch',
  path: '/v1/matches/{id}',
  summary: 'Get a match',
  description:
    'The match as the caller may see it: a seat gets its hand and its legal moves. A private match takes a seat or the invite code.',
  query: matchQuerySchema,
  answer: matchSchema,
  problems: ['not-found', 'limit-reached'],
  drawn: true,
  conditional: true,
})

export const joinMatch = operation({
  ...ACTING,
  id: 'joinMatch',
  path: '/v1/matches/{id}/join',
  summary: 'Join a match',
  description:
    'Takes the seat reserved for the caller, or else the lowest open one. A private match takes its invite code. Safe to repeat.',
  body: joinBodySchema,
  bodyExample: { invite: 'q3Zk8sJ1xT0aWm5c', entropy: 'x9' },
  problems: ['not-found', 'match-full', 'match-not-waiting', 'limit-reached'],
})

export const startMatch = operation({
  ...FROM_A_SEAT,
  id: 'startMatch',
  path: '/v1/matches/{id}/start',
  summary: 'Start a match',
  description: 'For the host. `fillWith` gives the open seats to bots of that level. Safe to repeat.',
  body: startBodySchema,
  bodyExample: { entropy: 'tuesday', fillWith: 'standard' },
  problems: ['not-found', 'not-seated', 'not-host', 'match-not-waiting', 'match-not-full'],
})

export const leaveMatch = operation({
  ...FROM_A_SEAT,
  id: 'leaveMatch',
  path: '/v1/matches/{id}/leave',
  summary: 'Leave before the start',
  description:
    'Frees the seat, with its entropy, settings, sockets and webhooks. The match is cancelled if the host leaves or a reserved seat is declined. Safe to repeat.',
  status: 204,
  answer: noAnswerSchema,
  problems: ['not-found', 'not-seated', 'match-not-waiting'],
  drawn: false,
})

export const playMoves = operation({
  ...moving,
  id: 'playMoves',
  path: '/v1/matches/{id}/moves',
  summary: 'Play moves',
  description:
    'Applies the moves in order, all or none. Nothing may follow a final move. Send `expectedVersion`, or a late request can land in a later turn. The body may also be notation alone, such as `play 7h n, end`.',
  answer: playedSchema,
  problems: [...MOVE_PROBLEMS, 'idempotency-key-reused'],
  keyed: true,
})

export const previewMoves = operation({
  ...moving,
  id: 'previewMoves',
  path: '/v1/matches/{id}/preview',
  summary: 'Preview moves',
  description:
    'The match as these moves would leave it. Nothing is stored. A final move is checked but not applied, since it could turn up a hidden card.',
  access: 'read',
  answer: previewSchema,
  problems: [...MOVE_PROBLEMS],
})

export const resignMatch = operation({
  ...FROM_A_SEAT,
  id: 'resignMatch',
  path: '/v1/matches/{id}/resign',
  summary: 'Resign',
  description: 'Puts the caller’s seat out. If the match goes on, the standard bot plays its hand. Safe to repeat.',
  problems: ['not-found', 'not-seated', 'match-not-active'],
})

export const updateSeat = operation({
  ...FROM_A_SEAT,
  id: 'updateSeat',
  method: 'PATCH',
  path: '/v1/matches/{id}/seat',
  summary: 'Change your seat’s settings',
  description: 'Has the server end your forced turns, or a bot play for you. The settings are shown to nobody else.',
  body: seatBodySchema,
  bodyExample: { autoForced: true },
  problems: ['not-found', 'not-seated'],
})

export const openSocket = operation({
  ...LOOKING,
  id: 'openSocket',
  path: '/v1/matches/{id}/socket',
  summary: 'Follow a match over a WebSocket',
  description:
    'Sends each event after `after` as one JSON frame, the backlog first. A browser gives its token as the subprotocols `postcard.v1` and `bearer.<token>`. The text `ping` is answered with `pong`.',
  query: afterQuerySchema,
  status: 101,
  answer: noAnswerSchema,
  problems: ['not-found'],
})

export const listEvents = operation({
  ...LOOKING,
  id: 'listEvents',
  path: '/v1/matches/{id}/events',
  summary: 'List a match’s events',
  description: 'Oldest first. Every viewer gets every event, with what they may not know left out.',
  query: eventsQuerySchema,
  answer: eventPageSchema,
  problems: ['not-found', 'limit-reached'],
})

export const getRecord = operation({
  ...LOOKING,
  id: 'getRecord',
  path: '/v1/matches/{id}/record',
  summary: 'Get a match’s record',
  description: 'The seed, the entropy and every move of a match that is over: enough to replay it with no server.',
  query: inviteQuerySchema,
  answer: recordSchema,
  problems: ['not-found', 'match-not-over'],
})
