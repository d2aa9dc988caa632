import type { InboxListener } from '../../objects/player/inbox/inbox-sockets.ts'
import { organisedPageSchema, organisedQuerySchema } from '../../protocol/lists.ts'
import { freeSeatQuerySchema } from '../../protocol/match-requests.ts'
import { notFound } from '../../protocol/refusal.ts'
import { socketRequest } from '../../runtime/sockets.ts'
import { askMatch, callerOf, ownPlayer } from '../call.ts'
import { replyWith } from '../reply.ts'
import { type Route, route } from '../route.ts'
import { waitFor } from '../wait.ts'
import { ANSWERS_MATCH, HOSTING } from './match-defaults.ts'
import { replyWithMatch } from './match-replies.ts'

const PROBLEMS = ['not-found', 'not-seated', 'not-host', 'match-not-waiting'] as const

export const HOSTING_ROUTES: Route[] = [
  route({
    ...HOSTING,
    ...ANSWERS_MATCH,
    id: 'cancelMatch',
    price: 'move',
    essential: true,
    path: '/v1/matches/{id}/cancel',
    summary: 'Cancel a match',
    description: 'For the host or the organiser, before the start. Safe to repeat.',
    problems: PROBLEMS,
    handle: async (call) => replyWithMatch(await askMatch(call, (match) => match.cancel(callerOf(call)))),
  }),

  route({
    ...HOSTING,
    ...ANSWERS_MATCH,
    id: 'freeSeat',
    price: 'move',
    essential: true,
    query: freeSeatQuerySchema,
    method: 'DELETE',
    path: '/v1/matches/{id}/seats/{seat}',
    summary: 'Free another’s seat',
    description:
      'For the host or the organiser, before the start. It opens the seat, bars its player from the match, changes the `invite` and `watch` codes, and closes the sockets that relied on the old ones. A seat that is open already stays as it is.',
    problems: [...PROBLEMS, 'invalid-request', 'stale-version'],
    handle: async (call) => {
      if (!/^\d{1,2}$/.test(call.params.seat)) return notFound('seat')
      return replyWithMatch(
        await askMatch(call, (match) => match.freeSeat(callerOf(call), Number(call.params.seat), call.query.player)),
      )
    },
  }),

  route({
    id: 'listOrganised',
    price: 'list',
    tag: 'Players',
    method: 'GET',
    path: '/v1/me/organised',
    summary: 'List the matches that you organise',
    description:
      'Unfinished ones come first, and the latest change first. With `since` and `wait`, one request follows them all.',
    access: 'read',
    query: organisedQuerySchema,
    answer: organisedPageSchema,
    problems: ['limit-reached'],
    handle: async (call) => {
      const { identity, query } = call
      const page = await waitFor(call, {
        seconds: query.wait,
        look: () => ownPlayer(call).listOrganised(identity, query),
        listen: () => ownPlayer(call).fetch(socketRequest<InboxListener>({ token: identity.token, organised: query })),
      })
      return replyWith(page)
    },
  }),
]
