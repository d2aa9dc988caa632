import { checkMatchRequest, newMatchOf, unknownGame } from '../../match/create.ts'
import type { Identity, Keyed } from '../../objects/caller.ts'
import { matchAt } from '../../objects/ids.ts'
import type { CreateMatchBody } from '../../protocol/match-requests.ts'
import type { Match } from '../../protocol/matches.ts'
import { accept, type Outcome, refuseField } from '../../protocol/refusal.ts'
import { keyUse } from '../../runtime/idempotency.ts'
import { type Call, callerOf, ownPlayer } from '../call.ts'
import { invite } from './inviting.ts'

/** Makes a match, within the limits of its creator and of those whom it invites. */
export async function createFor(
  call: Call<Identity>,
  body: CreateMatchBody,
  key: string | null,
): Promise<Outcome<Keyed<Match>>> {
  const game = call.env.GAMES.find(body.game)
  if (!game) return unknownGame(call.env.GAMES, body.game)
  const plan = checkMatchRequest(game, body)
  if (!plan.ok) return plan
  const { players = [] } = plan.value
  const own = players.indexOf(call.identity.player)
  if (own >= 0) return refuseField(`/players/${own}`, 'That is your own id. Name only the others.')
  const admitted = await ownPlayer(call).admitHost(call.identity, keyUse(key, plan.value))
  if (!admitted.ok) return admitted
  const { match: id, profile } = admitted.value
  const match = matchAt(call.env, id)
  const invited = await invite(call, players, id)
  if (invited.ok)
    return accept(await match.create(newMatchOf(game, id, plan.value, profile, invited.value), callerOf(call)))
  // A repeat gets the match that its first try made, whatever the invited players have done since.
  const earlier = await match.view(callerOf(call))
  if (earlier.ok) return accept({ answer: earlier.value.answer, replayed: true })
  await ownPlayer(call).abandonCreation(id)
  return invited
}
