import type { Pace } from '../limits/pace.ts'
import type { Env } from '../objects/env.ts'
import { findMatch } from '../objects/ids.ts'
import { limitsOf } from '../objects/limits-of.ts'
import type { MatchObject } from '../objects/match/match-object.ts'
import { SECOND } from '../protocol/durations.ts'
import { hostFor } from '../runtime/host.ts'
import { mustAskPlayer } from './auth.ts'

export type EarlyWake = ReturnType<DurableObjectStub<MatchObject>['wakeForMove']> & Partial<Disposable>

// No other limit has been applied yet, and a match that was woken this lately is still awake.
const EACH_MATCH: Pace = { interval: 10 * SECOND, burst: 1 }

/** Has a match wake while its player's object does, rather than after. On one thread the two would only take turns. */
export function wakeEarly(env: Env, request: Request, id: string): EarlyWake | null {
  if (hostFor(env).sharesOneThread || !mustAskPlayer(env, request)) return null
  const match = findMatch(env, id)
  if (!match || limitsOf(env).pace(`waking ${id}`, EACH_MATCH, 0) > 0) return null
  const woken = match.wakeForMove()
  // The move fails in the same way, if it is ever made.
  woken.catch(() => {})
  return woken
}
