import type { Game, Random, SeatView } from '../games/game.ts'

export const BOT_LEVELS = ['random', 'standard'] as const

export type BotLevel = (typeof BOT_LEVELS)[number]

/** Chooses the next move for the seat to move, from nothing but that seat's view. */
export function chooseMove(level: BotLevel, game: Game, view: SeatView, random: Random): object {
  if (level === 'standard') return game.standardMove(view, random)
  const moves = game.legalMoves(view)
  const move = moves[random(moves.length)]
  if (!move) throw new Error(`Seat ${view.seat} has no legal move in ${game.name}`)
  return move
}
