import type { GameBoard } from './board.ts'
import { BOARDS } from './served.ts'

/** Undefined for a game that is played on the default board. */
export function boardOf(game: string): GameBoard | undefined {
  return BOARDS.find((board) => board.game === game)
}
