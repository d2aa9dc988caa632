import { checkMatchRequest, newMatchOf } from '../../match/create.ts'
import { drawMatch } from '../../match/drawing.ts'
import type { Caller } from '../../objects/caller.ts'
import { matchAt, playerAt } from '../../objects/ids.ts'
import type { Interest, Listener } from '../../objects/match/match-sockets.ts'
import type { MovesBody } from '../../protocol/match-requests.ts'
import { accept, type Outcome, refuseField } from '../../protocol/refusal.ts'
import { keyUse } from '../../runtime/idempotency.ts'
import { socketRequest } from '../../runtime/sockets.ts'
import { askMatch, type Call, callerOf, holderOf, ownPlayer, type Visit } from '../call.ts'
import * as operations from '../operations/matches.ts'
import { openRoute, type Route, replyWith, route } from '../route.ts'
import { waitFor } from '../wait.ts'
import { replyWithMatch, replyWithPlayed } from './match-replies.ts'
import { takeSeat } from './seat-taking.ts'

function listen(visit: Visit, { player, token, invite }: Caller, interest: Interest): Promise<Response> {
  return matchAt(visit.env, visit.params.id ?? '').fetch(
    socketRequest<Listener>({ player, token, invite, interest, holder: holderOf(visit) }),
  )
}

function movesOf({ query, body }: Call<{ expectedVersion?: number }, MovesBody>): Outcome<MovesBody> {
  const expectedVersion = body.expectedVersion ?? query.expectedVersion
  if (query.expectedVersion === undefined || query.expectedVersion === expectedVersion)
    return accept({ ...body, expectedVersion })
  return refuseField('/expectedVersion', 'The body and the query disagree. Send it in only one of them.')
}

export const MATCH_ROUTES: Route[] = [
  route(operations.createMatch, async (call) => {
    const plan = checkMatchRequest(call.body)
    if (!plan.ok) return plan
    const admitted = await ownPlayer(call).admitHost(call.identity, keyUse(call.key, plan.value))
    if (!admitted.ok) return admitted
    const { match: id, profile } = admitted.value
    const { answer, replayed } = await matchAt(call.env, id).create(newMatchOf(id, plan.value, profile), callerOf(call))
    return accept({ answer, replayed, location: `/v1/matches/${id}`, drawing: () => drawMatch(answer) })
  }),

  openRoute(operations.getMatch, async (call) => {
    const caller = callerOf(call, call.query.invite)
    const match = await waitFor(call, {
      seconds: call.query.wait,
      look: () => askMatch(call, (match) => match.view(caller)),
      listen: () => listen(call, caller, { kind: 'wait-turn' }),
    })
    return replyWithMatch(match)
  }),

  route(operations.joinMatch, async (call) => replyWithMatch(await takeSeat(call, call.params.id ?? '', call.body))),

  route(operations.startMatch, async (call) =>
    replyWithMatch(await askMatch(call, (match) => match.start(callerOf(call), call.body))),
  ),

  route(operations.leaveMatch, async (call) => replyWith(await askMatch(call, (match) => match.leave(callerOf(call))))),

  route(operations.resignMatch, async (call) =>
    replyWithMatch(await askMatch(call, (match) => match.resign(callerOf(call)))),
  ),

  route(operations.updateSeat, async (call) =>
    replyWithMatch(await askMatch(call, (match) => match.changeSeat(callerOf(call), call.body))),
  ),

  route(operations.playMoves, async (call) => {
    const body = movesOf(call)
    return body.ok
      ? replyWithPlayed(await askMatch(call, (match) => match.move(callerOf(call), body.value, call.key)))
      : body
  }),

  route(operations.previewMoves, async (call) => {
    const body = movesOf(call)
    const preview = body.ok ? await askMatch(call, (match) => match.preview(callerOf(call), body.value)) : body
    if (!preview.ok) return preview
    return accept({
      answer: preview.value,
      drawing: () => `A preview: nothing was played.\n\n${drawMatch(preview.value.match)}`,
    })
  }),

  openRoute(operations.listEvents, async (call) => {
    const { invite, cursor, limit, wait } = call.query
    const after = cursor === undefined ? call.query.after : Number(cursor)
    const caller = callerOf(call, invite)
    const page = await waitFor(call, {
      seconds: wait,
      look: () => askMatch(call, (match) => match.events(caller, after, limit)),
      listen: () => listen(call, caller, { kind: 'wait-event', after }),
    })
    return replyWith(page)
  }),

  openRoute(operations.openSocket, async (call) => {
    const { env, identity, request, params, query } = call
    const caller = callerOf(call, query.invite)
    const seen = await askMatch(call, (match) => match.view(caller))
    if (!seen.ok) return seen
    if (request.headers.get('upgrade')?.toLowerCase() !== 'websocket') {
      return refuseField('/Upgrade', 'This route is a WebSocket. Over plain HTTP, use …/events with ?wait=.')
    }
    const noted = identity && (await playerAt(env, identity.player).noteSocket(identity, params.id ?? ''))
    if (noted && !noted.ok) return noted
    const { webSocket } = await listen(call, caller, { kind: 'events', after: query.after })
    return accept({ answer: null, socket: webSocket })
  }),

  openRoute(operations.getRecord, async (call) =>
    replyWith(await askMatch(call, (match) => match.record(callerOf(call, call.query.invite)))),
  ),
]
