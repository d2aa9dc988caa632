import { randomMove } from '../games/define-game.ts'
import type { Game, Random, SeatView } from '../games/game.ts'
import { type BotLevel, botLevelSchema } from '../protocol/games.ts'

export function botLevelsOf(game: Game): BotLevel[] {
  return botLevelSchema.options.filter((level) => level !== 'expert' || game.expert)
}

/** Chooses the next move for the seat to move, from nothing but that seat's view. */
export function chooseMove(level: 'random' | 'standard', game: Game, view: SeatView, random: Random): object {
  return level === 'standard' ? game.standardMove(view, random) : randomMove(game.legalMoves(view), random)
}
