import { hostOf } from '../../match/hosting.ts'
import { noteCounted, uncountedResult } from '../../match/rated.ts'
import type { MatchState } from '../../match/state.ts'
import type { Env } from '../env.ts'
import { playerAt, ratingsOf } from '../ids.ts'
import type { CurrentMatch } from './current-match.ts'

/** Has a rated match's result counted, and notes what it changed. Any step may be repeated. */
async function countResult(owner: CurrentMatch, env: Env): Promise<void> {
  const match = owner.state
  const placings = match && uncountedResult(match)
  if (!placings) return
  const entrants = await Promise.all(
    placings.map(async (placing) => ({ ...placing, profile: await playerAt(env, placing.player).enrol(match.game) })),
  )
  const changes = await ratingsOf(env, match.game).count(match.id, entrants)
  owner.update((_, current, now) => noteCounted(current, changes, now))
}

/** Keeps the list of those who are looking for an opponent from filling with matches that would seat nobody. */
async function reportSeek(match: MatchState, env: Env): Promise<void> {
  const host = match.status === 'waiting' ? hostOf(match) : null
  await ratingsOf(env, match.game).noteSeek(match.id, host === null ? null : await playerAt(env, host).checkIn())
}

export function tellRatings(owner: CurrentMatch, env: Env): Promise<void> {
  return owner.state?.result === null ? reportSeek(owner.state, env) : countResult(owner, env)
}
