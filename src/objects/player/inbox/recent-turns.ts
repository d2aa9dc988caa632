import type { TurnCounts } from '../../../match/state.ts'
import { LIMITS } from '../../../protocol/limits.ts'
import type { Reliability } from '../../../protocol/ratings.ts'

// A player's recent turns are a letter for each, oldest first.
const ON_TIME = 'o'
const MISSED = 'm'

/** Adds the turns that a match has counted since its last update. */
export function withTurns(recent: string, before: TurnCounts | undefined, after: TurnCounts | undefined): string {
  const since = (kind: keyof TurnCounts): number => Math.max(0, (after?.[kind] ?? 0) - (before?.[kind] ?? 0))
  return (recent + ON_TIME.repeat(since('onTime')) + MISSED.repeat(since('missed'))).slice(-LIMITS.reliabilityTurns)
}

export function reliabilityOf(recent: string): Reliability {
  return { turns: recent.length, onTime: recent.replaceAll(MISSED, '').length }
}
