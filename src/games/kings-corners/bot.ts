import { type Card, rankValue } from '../index.ts'
import { fits, isKing } from './rules.ts'
import { CORNERS, type KingsCornersMove, PILES, type Pile, SIDES } from './schemas.ts'
import type { KingsCornersView, Piles } from './state.ts'

// An emptied side can take any run of cards, so emptying one counts for more than the longest run.
const SIDE_WORTH = 13

/** What building down from `top` gains: 1 for each card from the hand, and more for each side pile that joins. */
function runBelow(top: Card, hand: Card[], piles: Piles): number {
  let most = 0
  for (const side of SIDES) {
    const cards = piles[side]
    const bottom = cards[0]
    if (bottom && fits(bottom, top)) most = Math.max(most, SIDE_WORTH + runBelow(cards.at(-1) ?? bottom, hand, piles))
  }
  const next = hand.find((card) => fits(card, top))
  return next ? Math.max(most, 1 + runBelow(next, hand, piles)) : most
}

const emptyCorner = (piles: Piles): Pile | undefined => CORNERS.find((corner) => piles[corner].length === 0)

function kingToCorner(hand: Card[], piles: Piles): KingsCornersMove | undefined {
  const card = hand.find(isKing)
  const to = card && emptyCorner(piles)
  return card && to ? { type: 'play', card, to } : undefined
}

/** The top card of each pile that has one. */
type Tops = { to: Pile; top: Card }[]

function topsOf(piles: Piles): Tops {
  const tops: Tops = []
  for (const to of PILES) {
    const top = piles[to].at(-1)
    if (top) tops.push({ to, top })
  }
  return tops
}

// This comes before playing from the hand: a card that loses its place to the pile can have the emptied side.
function pileMove(piles: Piles, tops: Tops): KingsCornersMove | undefined {
  for (const from of SIDES) {
    const bottom = piles[from][0]
    if (!bottom) continue
    const to = isKing(bottom) ? emptyCorner(piles) : tops.find(({ top }) => fits(bottom, top))?.to
    if (to) return { type: 'move', from, to }
  }
  return undefined
}

// The highest card goes first, because it may open the way for a pile that a lower card would block.
function fittingCard(hand: Card[], tops: Tops): KingsCornersMove | undefined {
  let best: KingsCornersMove | undefined
  let highest = 1
  for (const { to, top } of tops) {
    if (rankValue(top) <= highest) continue
    const card = hand.find((held) => fits(held, top))
    if (!card) continue
    best = { type: 'play', card, to }
    highest = rankValue(top)
  }
  return best
}

/** How many of the two cards that this one fits on are covered, and so will never take it. */
function placesLost(card: Card, piles: Piles): number {
  let lost = 0
  for (const pile of PILES) {
    const cards = piles[pile]
    const parent = cards.findIndex((lying) => fits(card, lying))
    if (parent >= 0 && parent < cards.length - 1) lost++
  }
  return lost
}

function emptySide(hand: Card[], piles: Piles): KingsCornersMove | undefined {
  const to = SIDES.find((side) => piles[side].length === 0)
  if (!to) return undefined
  let best: KingsCornersMove | undefined
  let bestWorth = 0
  for (const card of hand) {
    // The best run decides; then the card that is hardest to place elsewhere; then the highest.
    const worth = runBelow(card, hand, piles) * 100 + placesLost(card, piles) * 20 + rankValue(card)
    if (worth <= bestWorth) continue
    best = { type: 'play', card, to }
    bestWorth = worth
  }
  return best
}

/** Every move but `end` sheds a card or empties a side, so the turn always comes to an end. */
export function standardMove({ hand, table: { piles } }: KingsCornersView): KingsCornersMove {
  const tops = topsOf(piles)
  const move = kingToCorner(hand, piles) ?? pileMove(piles, tops) ?? fittingCard(hand, tops) ?? emptySide(hand, piles)
  return move ?? { type: 'end' }
}
