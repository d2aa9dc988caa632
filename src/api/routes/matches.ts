import { unknownGame } from '../../match/create.ts'
import { drawLog, drawMatch } from '../../match/drawing.ts'
import { isOver } from '../../match/state.ts'
import { lobbyPlace } from '../../objects/lobby/place.ts'
import { pageOf } from '../../protocol/common.ts'
import { eventPageSchema } from '../../protocol/events.ts'
import { lobbyPageSchema, lobbyQuerySchema } from '../../protocol/lists.ts'
import {
  afterQuerySchema,
  createMatchBodySchema,
  eventsQuerySchema,
  inviteQuerySchema,
  matchQuerySchema,
} from '../../protocol/match-requests.ts'
import type { MatchSummary } from '../../protocol/matches.ts'
import { matchSchema } from '../../protocol/matches.ts'
import { type MatchRecord, recordSchema } from '../../protocol/record.ts'
import { accept, refuseField } from '../../protocol/refusal.ts'
import { askMatch, callerOf } from '../call.ts'
import { payForEvents } from '../door.ts'
import { playerAt } from '../player-stubs.ts'
import { replyWith } from '../reply.ts'
import { type Route, route } from '../route.ts'
import { waitFor } from '../wait.ts'
import { createFor } from './creating.ts'
import { listen, openSocket } from './listening.ts'
import { ACTING, ANSWERS_MATCH, LOOKING } from './match-defaults.ts'
import { drawWithNews } from './match-replies.ts'

export const MATCH_ROUTES: Route[] = [
  route({
    ...ACTING,
    ...ANSWERS_MATCH,
    id: 'createMatch',
    price: 'seat',
    path: '/v1/matches',
    summary: 'Create a match',
    description:
      'The caller is the host, in seat 0, unless they `organise` it. `players` accept their seats with `join`, or decline with `leave`. With `autoStart` the match starts when its last seat is filled, which is at once against bots.',
    body: createMatchBodySchema,
    bodyExample: { game: 'kings-corners', bots: ['standard'], options: { maxDeals: 1 } },
    status: 201,
    problems: ['not-invitable', 'limit-reached', 'idempotency-key-reused'],
    keyed: true,
    located: true,
    handle: async (call) => {
      const created = await createFor(call, call.body, call.key)
      if (!created.ok) return created
      const { answer, replayed } = created.value
      return accept({
        answer,
        replayed,
        location: `/v1/matches/${answer.id}`,
        drawing: (games) => drawMatch(games.of(answer), answer),
      })
    },
  }),

  route({
    ...LOOKING,
    id: 'listLobby',
    price: 'list',
    essential: false,
    path: '/v1/matches',
    summary: 'List the lobby',
    description:
      'Public matches with an open seat, newest first. With a token, it leaves out those of players whom you have blocked, or who have blocked you.',
    query: lobbyQuerySchema,
    answer: lobbyPageSchema,
    handle: async ({ env, identity, query: { game, cursor, limit } }) => {
      const games = env.GAMES.latest.filter(({ id }) => game === undefined || id === game)
      if (games.length === 0) return unknownGame(env.GAMES, game ?? '')
      const profile = identity && (await playerAt(env, identity.player).checkIn())
      const viewer = profile && { id: profile.id, blocked: profile.blocked }
      const lists: MatchSummary[][] = await Promise.all(
        games.map(({ id }) => env.LOBBY.getByName(id).list(cursor, limit + 1, viewer)),
      )
      const newestFirst = lists.flat().sort((a, b) => (lobbyPlace(a) < lobbyPlace(b) ? 1 : -1))
      return accept({ answer: pageOf(newestFirst, limit, (summary) => summary, lobbyPlace) })
    },
  }),

  route({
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
    handle: async (call) => {
      const caller = callerOf(call, call.query.invite)
      const match = await waitFor(call, {
        seconds: call.query.wait,
        look: () => askMatch(call, (match) => match.view(caller)),
        listen: () => listen(call, caller, { kind: 'wait-turn' }),
      })
      if (!match.ok) return match
      return accept({
        answer: match.value,
        drawing: () => drawWithNews(call, caller, match.value, call.query.parts?.split(',')),
      })
    },
  }),

  route({
    ...LOOKING,
    id: 'listEvents',
    price: 'list',
    path: '/v1/matches/{id}/events',
    summary: 'List a match’s events',
    description: 'Oldest first. Every viewer gets every event, with what they may not know left out.',
    query: eventsQuerySchema,
    answer: eventPageSchema,
    drawn: 'log',
    problems: ['not-found', 'limit-reached'],
    handle: async (call) => {
      const { invite, cursor, limit, wait } = call.query
      const after = cursor === undefined ? call.query.after : Number(cursor)
      const caller = callerOf(call, invite)
      const page = await waitFor(call, {
        seconds: wait,
        look: () => askMatch(call, (match) => match.events(caller, after, limit)),
        listen: () => listen(call, caller, { kind: 'wait-event', after }),
      })
      return page.ok ? accept({ answer: page.value, drawing: () => drawLog(page.value) }) : page
    },
  }),

  route({
    ...LOOKING,
    id: 'openSocket',
    price: 'list',
    path: '/v1/matches/{id}/socket',
    summary: 'Follow a match over a WebSocket',
    description:
      'Sends each event after `after` as one JSON frame, the backlog first. A browser gives its token as the subprotocols `postcard.v1` and `bearer.<token>`. The text `ping` is answered with `pong`.',
    query: afterQuerySchema,
    status: 101,
    problems: ['not-found'],
    handle: async (call) => {
      const caller = callerOf(call, call.query.invite)
      if (call.request.headers.get('upgrade')?.toLowerCase() === 'websocket')
        return openSocket(call, caller, call.query.after)
      const seen = await askMatch(call, (match) => match.view(caller))
      return seen.ok
        ? refuseField('/Upgrade', 'This route is a WebSocket. Over plain HTTP, use …/events with ?wait=.')
        : seen
    },
  }),

  route({
    ...LOOKING,
    id: 'getRecord',
    path: '/v1/matches/{id}/record',
    summary: 'Get a match’s record',
    description: 'The seed, the entropy and every move of a match that is over: enough to replay it with no server.',
    query: inviteQuerySchema,
    answer: recordSchema,
    problems: ['not-found', 'match-not-over'],
    handle: async (call) => {
      const caller = callerOf(call, call.query.invite)
      const seen = await askMatch(call, (match) => match.view(caller))
      if (!seen.ok) return seen
      const tooMuch = isOver(seen.value.answer) && (await payForEvents(call, seen.value.answer.lastEvent))
      return tooMuch || replyWith<MatchRecord>(await askMatch(call, (match) => match.record(caller)))
    },
  }),
]
