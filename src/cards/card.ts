export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'] as const
export const SUITS = ['C', 'D', 'H', 'S'] as const
export const JOKER = 'JK'

export type Rank = (typeof RANKS)[number]
export type Suit = (typeof SUITS)[number]
export type Card = `${Rank}${Suit}` | typeof JOKER

/** The usual 52 cards, in pack order. */
export const PACK: readonly Card[] = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`))

/** Each card that a pack may hold, in pack order. */
export const EVERY_CARD: readonly Card[] = [...PACK, JOKER]

export type Colour = 'red' | 'black'

export const SUIT_NAMES: Readonly<Record<Suit, string>> = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' }

interface Facts {
  rank: Rank | null
  suit: Suit | null
  colour: Colour | null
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
FACTS[slotOf(JOKER)] = { rank: null, suit: null, colour: null, value: 0, place: PACK.length }

function factsOf(card: Card): Facts {
  const facts = FACTS[slotOf(card)]
  if (!facts) throw new Error(`${card} is not a card.`)
  return facts
}

const NAMES: ReadonlySet<unknown> = new Set(EVERY_CARD)

export const isCard = (value: unknown): value is Card => NAMES.has(value)

/** Null for a joker. */
export const rankOf = (card: Card): Rank | null => factsOf(card).rank
/** Null for a joker. */
export const suitOf = (card: Card): Suit | null => factsOf(card).suit
/** Null for a joker. */
export const colourOf = (card: Card): Colour | null => factsOf(card).colour
/** 1 for an ace, up to 13 for a king, and 0 for a joker. */
export const rankValue = (card: Card): number => factsOf(card).value

/** "hearts", or "jokers". */
export function suitName(card: Card): string {
  const suit = suitOf(card)
  return suit ? SUIT_NAMES[suit] : 'jokers'
}

/** Clubs, diamonds, hearts and spades, each from the ace to the king, and then jokers. */
export function inPackOrder(cards: readonly Card[]): Card[] {
  return [...cards].sort((a, b) => factsOf(a).place - factsOf(b).place)
}

/** Pack order, but with each ace after its king. */
export function acesHigh(cards: readonly Card[]): Card[] {
  const placeOf = (card: Card): number => factsOf(card).place + (rankOf(card) === 'A' ? RANKS.length - 0.5 : 0)
  return [...cards].sort((a, b) => placeOf(a) - placeOf(b))
}

/** Adds a card to a hand that is in pack order, and keeps it so. */
export function withCard(hand: readonly Card[], card: Card): Card[] {
  const { place } = factsOf(card)
  const next = hand.findIndex((held) => factsOf(held).place > place)
  return hand.toSpliced(next < 0 ? hand.length : next, 0, card)
}

/** Takes out one copy of the card, if there is one. */
export function withoutCard(hand: readonly Card[], card: Card): Card[] {
  const at = hand.indexOf(card)
  return at < 0 ? [...hand] : hand.toSpliced(at, 1)
}

/** Takes out one copy for each time that a card is listed. */
export function withoutCards(hand: readonly Card[], cards: readonly Card[]): Card[] {
  const toTake = new Map<Card, number>()
  for (const card of cards) toTake.set(card, (toTake.get(card) ?? 0) + 1)
  return hand.filter((card) => {
    const count = toTake.get(card) ?? 0
    toTake.set(card, count - 1)
    return count <= 0
  })
}

/** Every card in some JSON, however deep it lies. */
export function cardsIn(value: unknown): Card[] {
  if (isCard(value)) return [value]
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(cardsIn) : []
}
