import type { Card } from '../games/index.ts'
import type { LegalMove } from '../protocol/matches.ts'

/**
 * A legal move that has a `pick`, with these cards in the place of its example, as notation to play.
 *
 * @example
 * const meld = match.you.legalMoves.find(({ pick }) => pick)
 * await ada.matches.play(match, [withPicked(meld, ['7C', '7D', '7S'])])
 */
export function withPicked({ pick, notation }: Pick<LegalMove, 'pick' | 'notation'>, cards: readonly Card[]): string {
  if (!pick) throw new TypeError(`"${notation}" has no cards to pick. Play it as it is.`)
  return [pick.prefix, ...cards].join(' ')
}
