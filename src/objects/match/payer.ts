import { hostOf } from '../../match/hosting.ts'
import type { MatchState } from '../../match/state.ts'
import { seatAt } from '../../match/state.ts'

/** Who set up the turn that the server is to play: whoever made the match, for its bots, and otherwise the seat's player. */
export function payerOf(match: MatchState): string {
  const own = match.turn && seatAt(match, match.turn.seat)
  // Once the account that would pay is deleted, those who play on do.
  const stillIn = match.seats.find(({ player, out }) => player !== null && !out)
  return (own?.kind === 'bot' ? hostOf(match) : own?.player) ?? stillIn?.player ?? match.id
}
