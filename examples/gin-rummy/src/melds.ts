// Sets, runs and deadwood. Nothing here knows of seats or turns.
import { type Card, inPackOrder, RANKS, rankOf, rankValue, suitOf, withoutCard, withoutCards } from 'postcard/game'

export const SMALLEST_MELD = 3

/** One way to divide a hand. */
export interface Split {
  melds: Card[][]
  deadwood: Card[]
}

/** An ace counts 1, a face card 10, and any other card its number. */
export const countOf = (cards: Card[]): number => cards.reduce((sum, card) => sum + Math.min(rankValue(card), 10), 0)

/** The first of the items that cost least. There must be one. */
export function cheapest<Item>(items: Item[], costOf: (item: Item) => number): Item {
  const priced = items.map((item) => ({ item, cost: costOf(item) }))
  return priced.reduce((best, next) => (next.cost < best.cost ? next : best)).item
}

const isSet = (cards: Card[]): boolean => new Set(cards.map(rankOf)).size === 1

function isRun(cards: Card[]): boolean {
  const ranks = cards.map(rankValue)
  return new Set(cards.map(suitOf)).size === 1 && Math.max(...ranks) - Math.min(...ranks) === cards.length - 1
}

export const isMeld = (cards: Card[]): boolean => cards.length >= SMALLEST_MELD && (isSet(cards) || isRun(cards))

/** A run, and each longer one that the cards after it make. The longest comes first. */
function runsFrom(run: Card[], later: Card[]): Card[][] {
  const [next, ...rest] = later
  if (!next || !isRun([...run, next])) return [run]
  return [...runsFrom([...run, next], rest), run]
}

/** Every meld that these cards could make, though two may need the same card. */
export function meldsIn(cards: Card[]): Card[][] {
  const sorted = inPackOrder(cards)
  const runs = sorted.flatMap((card, index) => runsFrom([card], sorted.slice(index + 1)))
  const ranks = RANKS.map((rank) => sorted.filter((card) => rankOf(card) === rank))
  const threesOfFour = ranks.flatMap((set) => (set.length === 4 ? set.map((card) => withoutCard(set, card)) : []))
  return [...runs, ...ranks, ...threesOfFour].filter(({ length }) => length >= SMALLEST_MELD)
}

/** Every way to divide these cards: each choice of melds in which no card is used twice. */
export function splitsOf(cards: Card[], melds: Card[][] = meldsIn(cards)): Split[] {
  const [meld, ...others] = melds
  if (!meld) return [{ melds: [], deadwood: inPackOrder(cards) }]
  const stillPossible = others.filter((other) => other.every((card) => !meld.includes(card)))
  const withIt = splitsOf(withoutCards(cards, meld), stillPossible)
  return [...withIt.map((split) => ({ ...split, melds: [meld, ...split.melds] })), ...splitsOf(cards, others)]
}

export const bestSplit = (cards: Card[]): Split => cheapest(splitsOf(cards), ({ deadwood }) => countOf(deadwood))

/** What these cards count at their best. */
export const leastDeadwood = (cards: Card[]): number => countOf(bestSplit(cards).deadwood)

/** The cards that can be added to one meld, one after another. */
function extensionOf(meld: Card[], cards: Card[]): Card[] {
  const next = cards.find((card) => isMeld([...meld, card]))
  return next ? [next, ...extensionOf([...meld, next], withoutCards(cards, [next]))] : []
}

/** The most that can be laid off. Runs come first, since a card on a run makes room for another. */
export function layOffs(cards: Card[], melds: Card[][]): Card[] {
  const laidOff: Card[] = []
  for (const meld of [...melds.filter(isRun), ...melds.filter(isSet)])
    laidOff.push(...extensionOf(meld, withoutCards(cards, laidOff)))
  return laidOff
}
