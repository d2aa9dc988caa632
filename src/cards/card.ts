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

// Looked up rather than cut from the card's name, because a search asks these questions millions of times.
const FACTS = new Map<string, Facts>()
for (const suit of SUITS) {
  const colour = suit === 'D' || suit === 'H' ? 'red' : 'black'
  for (const [index, rank] of RANKS.entries()) {
    FACTS.set(`${rank}${suit}`, { rank, suit, colour, value: index + 1, place: FACTS.size })
  }
}

function factsOf(card: Card): Facts {
  const facts = FACTS.get(card)
  if (!facts) throw new Error(`${card} is not in the pack`)
  return facts
}

export const isCard = (value: unknown): value is Card => typeof value === 'string' && FACTS.has(value)
export const rankOf = (card: Card): Rank => factsOf(card).rank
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
