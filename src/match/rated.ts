import type { CreateMatchBody } from '../protocol/match-requests.ts'
import type { RatingChange } from '../protocol/ratings.ts'
import { type Refusal, refuseField } from '../protocol/refusal.ts'
import { type Change, change, unchanged } from './draft.ts'
import type { MatchState } from './state.ts'

/** Where a player finished. Lower is better, and equal ranks tie. */
export interface Placing {
  player: string
  rank: number
}

/** For a field that would have a built-in bot play a rated match. */
export function noBotsIfRated(pointer: string): Refusal {
  return refuseField(pointer, 'Built-in bots do not play in a rated match.')
}

export function checkRated({ rated, clock, practice, bots }: CreateMatchBody): Refusal | null {
  if (!rated) return null
  if (clock.turnSeconds === null)
    return refuseField('/clock/turnSeconds', 'A rated match needs a clock, or whoever is losing could stall it.')
  if (practice) return refuseField('/practice', 'A rated match cannot have a fixed deal.')
  return bots.length > 0 ? noBotsIfRated('/bots') : null
}

/** The result of a rated match, by seat, from its end until it has been counted. */
export function uncountedResult({ contestants, result, seats }: MatchState): Placing[] | null {
  if (!contestants || !result) return null
  // A match that reaches its limit of turns is a draw between those who are still in, whatever their standing.
  const isDrawn = (seat: number): boolean => result.reason === 'turn-limit' && !seats[seat]?.out
  return contestants.map((player, seat) => ({ player, rank: isDrawn(seat) ? 1 : (result.ranks[seat] ?? 1) }))
}

export function noteCounted(match: MatchState, ratingChanges: RatingChange[], now: number): Change {
  if (!match.contestants) return unchanged(match)
  return change(match, now, (draft) => Object.assign(draft.match, { ratingChanges, contestants: null }))
}
