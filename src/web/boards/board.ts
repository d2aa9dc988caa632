import type { GameId, LegalMove, Match } from '../../client/index.ts'

export interface BoardProps<Game extends GameId = GameId> {
  /** A match that has been dealt, as the moves of the turn so far leave it. `you` is null for a spectator. */
  match: Match<Game>
  /** The moves that may be picked now: none while it is another's turn, or a move is on its way. */
  moves: LegalMove<Game>[]
  onMove(move: LegalMove<Game>): void
}
