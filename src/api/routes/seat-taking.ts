import type { Identity } from '../../objects/caller.ts'
import { findMatch } from '../../objects/ids.ts'
import type { JoinBody } from '../../protocol/match-requests.ts'
import type { Match } from '../../protocol/matches.ts'
import { notFound, type Outcome } from '../../protocol/refusal.ts'
import { type Call, callerOf, ownPlayer } from '../call.ts'

/** Joins a match, within the player's limits. */
export async function takeSeat(
  call: Call<Identity>,
  id: string,
  { invite, entropy }: JoinBody,
): Promise<Outcome<Match>> {
  const { env, identity } = call
  const match = findMatch(env, id)
  if (!match) return notFound('match')
  const player = ownPlayer(call)
  const profile = await player.admissions().admit(identity, id)
  if (!profile.ok) return profile
  const joined = await match.join(callerOf(call, invite), profile.value, entropy)
  if (!joined.ok) await player.admissions().release(id)
  return joined
}
