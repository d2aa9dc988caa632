export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'] as const
export const SUITS = ['C', 'D', 'H', 'S'] as const

export type Rank = (typeof RANKS)[number]
export type Suit = (typeof SUITS)[number]
export type Card = `${Rank}${Suit}`

export const PACK: readonly Card[] = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`))

export type Colour = 'red' | 'black'

export const SUIT_NAMES: Readonly<Record<Suit, string>> = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' }

interface Facts {
  rank: Rank
  suit: Suit
  colour: Colour
  value: number
  place: number
}

// A search asks these questions millions of times, and an array answers faster than a Map.
// A card's first and last characters tell it from every other.
const slotOf = (card: Card): number => card.charCodeAt(0) * 32 + (card.charCodeAt(card.length - 1) & 31)

const FACTS: (Facts | undefined)[] = Array.from({ length: 128 * 32 })
for (const [suitIndex, suit] of SUITS.entries()) {
  const colour = suit === 'D' || suit === 'H' ? 'red' : 'black'
  for (const [index, rank] of RANKS.entries()) {
    FACTS[slotOf(`${rank}${suit}`)] = { rank, suit, colour, value: index + 1, place: suitIndex * RANKS.length + index }
  }
}

function factsOf(card: Card): Facts {
  const facts = FACTS[slotOf(card)]
  if (!facts) throw new Error(`${card} is not in the pack`)
  return facts
}

const NAMES: ReadonlySet<unknown> = new Set(PACK)

export const isCard = (value: unknown): value is Card => NAMES.has(value)
export const suitOf = (card: Card): Suit => factsOf(card).suit
export const colourOf = (card: Card): Colour => factsOf(card).colour

/** 1 for an ace, up to 13 for a king. */
export const rankValue = (card: Card): number => factsOf(card).value

export function inPackOrder(cards: readonly Card[]): Card[] {
  return [...cards].sort((a, b) => factsOf(a).place - factsOf(b).place)
}

/** Adds a card to a hand that is in pack order, and keeps it so. */
export function withCard(hand: readonly Card[], card: Card): Card[] {
  const { place } = factsOf(card)
  const next = hand.findIndex((held) => factsOf(held).place > place)
  return hand.toSpliced(next < 0 ? hand.length : next, 0, card)
}

export function withoutCard(hand: readonly Card[], card: Card): Card[] {
  return hand.filter((held) => held !== card)
}
