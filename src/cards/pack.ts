import { type Card, inPackOrder, JOKER, PACK, RANKS, type Rank, rankOf } from './card.ts'

/** Four packs, with their jokers. No pack and no list of cards is longer. */
export const MOST_CARDS = 216

export interface PackRecipe {
  /** How many of each card. Default: 1. */
  copies?: number
  /** How many in all. Default: 0. */
  jokers?: number
  /** Default: all thirteen. */
  ranks?: readonly Rank[]
}

/**
 * A pack, in pack order.
 *
 * @example
 * const canasta = packOf({ copies: 2, jokers: 4 })
 * const euchre = packOf({ ranks: ['9', '10', 'J', 'Q', 'K', 'A'] })
 */
export function packOf({ copies = 1, jokers = 0, ranks = RANKS }: PackRecipe = {}): Card[] {
  const one = PACK.filter((card) => ranks.some((rank) => rank === rankOf(card)))
  return inPackOrder([...Array<Card[]>(copies).fill(one).flat(), ...Array<Card>(jokers).fill(JOKER)])
}
