import type { GameBoard } from './board.ts'
import { kingsCorners } from './kings-corners/board.tsx'
import { royalTowers } from './royal-towers/board.tsx'

const BOARDS: Record<string, GameBoard> = {
  'kings-corners': kingsCorners,
  'royal-towers': royalTowers,
}

/** Undefined for a game that is played from its text drawing. */
export function boardOf(game: string): GameBoard | undefined {
  return BOARDS[game]
}
