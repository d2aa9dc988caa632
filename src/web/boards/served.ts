import type { GameBoard } from './board.ts'
import { kingsCorners } from './kings-corners/board.tsx'
import { royalTowers } from './royal-towers/board.tsx'

/** The games that have a board of their own. Their style sheets are listed in served.css. */
export const BOARDS: GameBoard[] = [kingsCorners, royalTowers]
