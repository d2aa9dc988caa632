import type { MatchRequest } from '../../match/create.ts'
import { checkMatchRequest, newMatchOf, unknownGame } from '../../match/create.ts'
import type { Identity, Keyed } from '../../objects/caller.ts'
import { matchAt } from '../../objects/ids.ts'
import type { CreateMatchBody } from '../../protocol/match-requests.ts'
import type { Match } from '../../protocol/matches.ts'
import { accept, type Outcome, refuseField } from '../../protocol/refusal.ts'
import { keyUse } from '../../runtime/idempotency.ts'
import { type Call, callerOf, ownPlayer } from '../call.ts'
import { payForMatch } from '../door.ts'
import { startHeartbeat } from '../health.ts'
import { invite } from './inviting.ts'

function waitsInPublic({ settings, seats, bots, organise }: MatchRequest): boolean {
  return settings.visibility === 'public' && !(settings.autoStart && !organise && bots.length === seats - 1)
}

/** Settings that came later are left out unless they are used, so that a key which was stored before them still fits. */
function asKeyed(request: MatchRequest): object {
  const { clock, rated } = request.settings
  const later = { clock: { ...clock, bankSeconds: clock.bankSeconds || undefined }, rated: rated || undefined }
  return { ...request, settings: { ...request.settings, ...later } }
}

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
  await startHeartbeat(call)
  const admitted = await ownPlayer(call)
    .admissions()
    .admitHost(call.identity, keyUse(key, asKeyed(plan.value)), waitsInPublic(plan.value))
  if (!admitted.ok) return admitted
  const { match: id, profile } = admitted.value
  const match = matchAt(call.env, id)
  const invited = await invite(call, profile, players, id)
  if (invited.ok) {
    const created = await match.create(newMatchOf(game, id, plan.value, profile, invited.value), callerOf(call))
    if (!created.replayed) await payForMatch(call, players.length, plan.value.settings, plan.value.seats)
    return accept(created)
  }
  // A repeat gets the match that its first try made, whatever the invited players have done since.
  const earlier = await match.view(callerOf(call))
  if (earlier.ok) return accept({ answer: earlier.value.answer, replayed: true })
  await ownPlayer(call).admissions().abandon(id)
  return invited
}
