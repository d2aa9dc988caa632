import type { Game } from './game.ts'
import { kingsCorners } from './kings-corners/game.ts'
import { royalTowers } from './royal-towers/game.ts'

export const GAMES: readonly Game[] = [kingsCorners, royalTowers]

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id)
}
