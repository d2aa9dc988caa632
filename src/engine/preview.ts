import type { Match } from '../client/types.ts'
import { imagine } from './index.ts'

/**
 * A seat's match as these moves would leave it, worked out from its view. None of them may be final, and so none depends
 * on a hidden card. Null where only a server can say: the game or its rules' version is unknown here, it has no expert
 * to deal the unseen cards, or a move is refused.
 */
export function preview(match: Match, moves: string[]): Match | null {
  try {
    const seat = match.you?.seat ?? null
    const imagined = imagine(match, 0)
    if (JSON.stringify(imagined.view(seat).table) !== JSON.stringify(match.table)) return null
    const { table, scores, you } = imagined.play(moves).view(seat)
    return Object.assign(
      { ...match },
      { table, scores, you: you && { ...you, lastMoved: match.you?.lastMoved ?? null } },
    )
  } catch {
    return null
  }
}
