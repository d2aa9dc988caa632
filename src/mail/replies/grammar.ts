import * as z from 'zod'
import type { Game } from '../../games/game.ts'

/** What a reader of replies knows of a game's notation. */
export interface Grammar {
  /** The words with which a move begins. */
  verbs: string[]
  isMove(notation: string): boolean
}

export function grammarOf(game: Game): Grammar {
  const verbs: string[] = []
  z.toJSONSchema(game.schemas.move, {
    io: 'input',
    override({ jsonSchema }) {
      const type = jsonSchema.properties?.type
      if (typeof type === 'object' && typeof type.const === 'string') verbs.push(type.const)
    },
  })
  return { verbs, isMove: (notation) => game.parseMove(notation).ok }
}
