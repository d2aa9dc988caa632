import { unknownGame } from '../../match/create.ts'
import type { InboxListener } from '../../objects/player/inbox/inbox-sockets.ts'
import { inboxFrameSchema, inboxPageSchema, inboxQuerySchema, inboxSocketQuerySchema } from '../../protocol/lists.ts'
import { accept, refuseField } from '../../protocol/refusal.ts'
import { socketRequest } from '../../runtime/sockets.ts'
import { ownPlayer } from '../call.ts'
import { replyWith } from '../reply.ts'
import { type Route, route } from '../route.ts'
import { waitFor } from '../wait.ts'

const common = { tag: 'Players', method: 'GET', access: 'read' } as const

export const INBOX_ROUTES: Route[] = [
  route({
    ...common,
    id: 'listInbox',
    price: 'list',
    path: '/v1/me/matches',
    summary: 'List your matches',
    description:
      'Your turns come first, nearest deadline first. With `since` and `wait`, one request follows all your matches.',
    query: inboxQuerySchema,
    answer: inboxPageSchema,
    problems: ['limit-reached'],
    handle: async (call) => {
      const { identity, query } = call
      if (query.game !== undefined && !call.env.GAMES.find(query.game)) return unknownGame(call.env.GAMES, query.game)
      const page = await waitFor(call, {
        seconds: query.wait,
        look: () => ownPlayer(call).listInbox(identity, query),
        listen: () => ownPlayer(call).fetch(socketRequest<InboxListener>({ token: identity.token, query })),
      })
      return replyWith(page)
    },
  }),

  route({
    ...common,
    id: 'openInboxSocket',
    price: 'list',
    path: '/v1/me/socket',
    summary: 'Follow your matches over a WebSocket',
    description:
      'Sends each change to the inbox after `since` as one JSON frame, the backlog first. After 200 frames of backlog it closes with 4206: reconnect with the last `change` for the rest. A browser gives its token as the subprotocols `postcard.v1` and `bearer.<token>`. The text `ping` is answered with `pong`.',
    query: inboxSocketQuerySchema,
    status: 101,
    frame: inboxFrameSchema,
    handle: async (call) => {
      if (call.request.headers.get('upgrade')?.toLowerCase() !== 'websocket')
        return refuseField('/Upgrade', 'This route is a WebSocket. Over plain HTTP, use /v1/me/matches with ?wait=.')
      const listener = { token: call.identity.token, since: call.query.since }
      const { webSocket } = await ownPlayer(call).fetch(socketRequest<InboxListener>(listener))
      return accept({ answer: null, socket: webSocket })
    },
  }),
]
