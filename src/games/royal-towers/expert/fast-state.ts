import { type Card, PACK, SUITS, suitOf } from '../../index.ts'
import { opponentOf, type RoyalTowersState } from '../state.ts'
import { FULL_HEIGHT, isCapped, royalRank } from '../tower.ts'

// A position as plain numbers, for the search alone: a playout by the real rules takes many times longer.
// One number card is as good as another, so a card is its suit times 8, plus 0 for a number or 1 to 4 for a royal.

export interface Pile {
  base: number
  height: number
  capped: boolean
}

export interface Side {
  hand: number[]
  towers: Pile[]
}

export interface FastState {
  /** The side whose chances are being judged. */
  hero: Side
  rival: Side
  stock: number[]
  discard: number[]
  aside: number[]
  earlyCap: boolean
}

const CODE_OF = new Map(
  SUITS.flatMap((suit, index) =>
    PACK.filter((card) => suitOf(card) === suit).map((card) => [card, index * 8 + royalRank(card)]),
  ),
)

const codeOf = (card: Card | undefined): number => (card && CODE_OF.get(card)) || 0
export const rankIn = (card: number): number => card & 7
export const numberLike = (card: number): number => card & ~7
export const sameSuit = (a: number, b: number): boolean => a >> 3 === b >> 3

export function takes({ base, height, capped }: Pile, card: number, earlyCap: boolean): boolean {
  if (height === FULL_HEIGHT || !sameSuit(card, base)) return false
  return rankIn(card) === 0 || (earlyCap ? !capped : height === FULL_HEIGHT - 1)
}

export function steals(card: number, { base, capped }: Pile): boolean {
  return !capped && card > base && sameSuit(card, base)
}

export function countOf(cards: number[], wanted: number): number {
  let count = 0
  for (const card of cards) if (card === wanted) count++
  return count
}

export function fastStateOf(
  { hands, towers, stock, discard, aside, options }: RoyalTowersState,
  seat: number,
): FastState {
  const sideOf = (index: number): Side => ({
    hand: hands[index]?.map(codeOf) ?? [],
    towers:
      towers[index]?.map((tower) => ({
        base: codeOf(tower.cards[0]),
        height: tower.cards.length,
        capped: isCapped(tower),
      })) ?? [],
  })
  return {
    hero: sideOf(seat),
    rival: sideOf(opponentOf(seat)),
    stock: stock.map(codeOf),
    discard: discard.map(codeOf),
    aside: aside.map(codeOf),
    earlyCap: options.earlyCap,
  }
}
