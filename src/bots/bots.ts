import type { Game, Random, SeatView } from '../games/game.ts'

/** Chooses the next move for the seat to move, from nothing but that seat's view. */
export function chooseMove(level: 'random' | 'standard', game: Game, view: SeatView, random: Random): object {
  if (level === 'standard') return game.standardMove(view, random)
  const moves = game.legalMoves(view)
  const move = moves[random(moves.length)]
  if (!move) throw new Error(`Seat ${view.seat} has no legal move in ${game.name}`)
  return move
}
