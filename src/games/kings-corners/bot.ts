import { type Card, rankValue } from '../../cards/card.ts'
import { canMove, fits, isKing } from './rules.ts'
import { CORNERS, type KingsCornersMove, PILES, SIDES } from './schemas.ts'
import type { KingsCornersView, Piles } from './state.ts'

/**
 * How many cards are shed by building down from `top`: one for each from the hand, and one for each
 * side pile that joins the run, since the side that it leaves takes any card.
 */
function runBelow(top: Card, hand: Card[], piles: Piles): number {
  let longest = 0
  for (const side of SIDES) {
    const bottom = piles[side][0]
    if (bottom && fits(bottom, top))
      longest = Math.max(longest, 1 + runBelow(piles[side].at(-1) ?? bottom, hand, piles))
  }
  const next = hand.find((card) => fits(card, top))
  return next ? Math.max(longest, 1 + runBelow(next, hand, piles)) : longest
}

function kingToCorner({ hand, table }: KingsCornersView): KingsCornersMove | undefined {
  const card = hand.find(isKing)
  const to = card && CORNERS.find((corner) => table.piles[corner].length === 0)
  return card && to ? { type: 'play', card, to } : undefined
}

// This comes before playing from the hand: a card that loses its place to the pile can have the emptied side.
function pileMove({ table: { piles } }: KingsCornersView): KingsCornersMove | undefined {
  for (const from of SIDES) {
    const bottom = piles[from][0]
    const to = bottom && PILES.find((pile) => canMove(piles, bottom, pile))
    if (to) return { type: 'move', from, to }
  }
  return undefined
}

// The highest card goes first, because it may open the way for a pile that a lower card would block.
function fittingCard({ hand, table: { piles } }: KingsCornersView): KingsCornersMove | undefined {
  let best: KingsCornersMove | undefined
  let highest = 0
  for (const to of PILES) {
    const top = piles[to].at(-1)
    if (!top || rankValue(top) <= highest) continue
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

function emptySide({ hand, table: { piles } }: KingsCornersView): KingsCornersMove | undefined {
  const to = SIDES.find((side) => piles[side].length === 0)
  if (!to) return undefined
  let best: KingsCornersMove | undefined
  let bestWorth = 0
  for (const card of hand) {
    // The longest run decides; then the card that is hardest to place elsewhere; then the highest.
    const worth = runBelow(card, hand, piles) * 100 + placesLost(card, piles) * 20 + rankValue(card)
    if (worth <= bestWorth) continue
    best = { type: 'play', card, to }
    bestWorth = worth
  }
  return best
}

/** Every move but `end` sheds a card or empties a side, so the turn always comes to an end. */
export function standardMove(view: KingsCornersView): KingsCornersMove {
  return kingToCorner(view) ?? pileMove(view) ?? fittingCard(view) ?? emptySide(view) ?? { type: 'end' }
}
