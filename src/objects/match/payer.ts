import type { Game } from '../../games/game.ts'
import { hostOf } from '../../match/hosting.ts'
import { type MatchState, seatAt } from '../../match/state.ts'
import { automaticPlay } from '../../match/turns.ts'

/** Who pays for what a match does unasked: the player for whom the server is moving, or else the one who moved last. */
export function payerOf(game: Game, match: MatchState): string | null {
  const { seats, turn } = match
  if (!turn) return hostOf(match)
  const last = automaticPlay(game, match) ? turn.seat : turn.seat - 1
  const backwards = seats.map((_, steps) => seatAt(match, (last - steps + seats.length) % seats.length))
  return backwards.find(({ player, out }) => player !== null && !out)?.player ?? null
}
