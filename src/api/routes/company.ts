import { GAMES } from '../../games/registry.ts'
import { unknownGame } from '../../match/create.ts'
import type { Identity } from '../../objects/caller.ts'
import { lobbyPlace } from '../../objects/lobby/lobby-object.ts'
import { pageOf } from '../../protocol/common.ts'
import type { MatchSummary } from '../../protocol/matches.ts'
import { accept, type Outcome, refuseField } from '../../protocol/refusal.ts'
import { askMatch, callerOf, ownPlayer, type Visit } from '../call.ts'
import * as operations from '../operations/company.ts'
import { openRoute, type Route, route } from '../route.ts'
import { replyWithMatch, replyWithPlayed } from './match-replies.ts'
import { takeSeat } from './seat-taking.ts'

/** Gives the id of the match's rematch, which is made now if there is none. */
async function rematchId(visit: Visit<Identity>, entropy: string | undefined): Promise<Outcome<string>> {
  const existing = await askMatch(visit, (match) => match.findRematch(callerOf(visit)))
  if (!existing.ok) return existing
  if (existing.value !== null) return accept(existing.value)
  if (entropy) {
    return refuseField(
      '/entropy',
      'The rematch has shown no commitment yet. Offer it without entropy, then repeat the call with some.',
    )
  }
  const player = ownPlayer(visit)
  const admitted = await player.admitHost(visit.identity, null)
  if (!admitted.ok) return admitted
  const { match: proposed, profile } = admitted.value
  const offered = await askMatch(visit, (match) => match.offerRematch(callerOf(visit), profile, proposed))
  if (!offered.ok || offered.value !== proposed) await player.release(proposed)
  return offered
}

export const COMPANY_ROUTES: Route[] = [
  openRoute(operations.listLobby, async ({ env, query: { game, cursor, limit } }) => {
    const games = GAMES.filter(({ id }) => game === undefined || id === game)
    if (games.length === 0) return unknownGame(game ?? '')
    const lists: MatchSummary[][] = await Promise.all(
      games.map(({ id }) => env.LOBBY.getByName(id).list(cursor, limit + 1)),
    )
    const newestFirst = lists.flat().sort((a, b) => (lobbyPlace(a) < lobbyPlace(b) ? 1 : -1))
    return accept({ answer: pageOf(newestFirst, limit, (summary) => summary, lobbyPlace) })
  }),

  route(operations.postMessage, async (call) =>
    replyWithPlayed(await askMatch(call, (match) => match.say(callerOf(call), call.body.text, call.key))),
  ),

  route(operations.rematch, async (call) => {
    const id = await rematchId(call, call.body.entropy)
    return id.ok ? replyWithMatch(await takeSeat(call, id.value, call.body)) : id
  }),
]
