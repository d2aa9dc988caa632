import { type Card, PACK } from '../../cards/card.ts'
import type { Game } from '../../games/game.ts'
import { shapesOf } from '../../games/move-shapes.ts'
import { strayCardIn } from '../../match/moves.ts'

/** What a reader of replies knows of a game's notation. */
export interface Grammar {
  /** The words with which a move begins. */
  verbs: string[]
  isMove(notation: string): boolean
}

/** Without jokers in the `pack`, "Love JK" is a signature and not a slip. */
export function grammarOf(game: Game, pack: readonly Card[] = PACK): Grammar {
  return {
    verbs: shapesOf(game.schemas.move).flatMap(({ verb }) => verb ?? []),
    isMove(notation) {
      const parsed = game.parseMove(notation)
      return parsed.ok && !strayCardIn(parsed.move, pack)
    },
  }
}
