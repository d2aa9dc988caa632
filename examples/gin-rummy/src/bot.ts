// The standard bot. It is given one seat's view and nothing else, so it cannot cheat.
import { type Card, ofSeat, PACK, withoutCard, withoutCards } from 'postcard/game'
import { bestSplit, cheapest, countOf, isMeld, leastDeadwood } from './melds.ts'
import { deadwoodWithout, knockCards, spareCards } from './rules.ts'
import type { Move, View } from './schemas.ts'
import { opponentOf } from './state.ts'

// Both are in points of deadwood.
const WORTH_OF_AN_OUT = 1.5
const COST_OF_HELPING = 5

/** Whether this card makes a meld with two of those. */
function fits(card: Card, cards: Card[]): boolean {
  return cards.some((one, index) => cards.slice(index + 1).some((other) => isMeld([card, one, other])))
}

/** A discard is worth showing the other seat only if it goes into a meld, and improves the hand. */
function isWorthTaking({ hand }: View, card: Card): boolean {
  const { deadwood } = bestSplit([...hand, card])
  if (deadwood.includes(card)) return false
  return hand.some((spare) => leastDeadwood([...withoutCard(hand, spare), card]) < leastDeadwood(hand))
}

/** It keeps its deadwood low, holds on to pairs that an unseen card would complete, and feeds no meld that it knows of. */
function chooseDiscard(view: View): Card {
  const { known } = ofSeat(view.table.hands, opponentOf(view.seat))
  const unseen = withoutCards(PACK, [...view.hand, ...view.table.discards, ...known])
  const hopes = unseen.filter((card) => fits(card, view.hand))
  return cheapest(spareCards(view), (card) => {
    const { deadwood } = bestSplit(withoutCard(view.hand, card))
    const outs = hopes.filter((hope) => fits(hope, deadwood))
    return countOf(deadwood) - WORTH_OF_AN_OUT * outs.length + (fits(card, known) ? COST_OF_HELPING : 0)
  })
}

export function standardMove(view: View): Move {
  const { phase, discards } = view.table
  if (phase !== 'discard') {
    const top = discards.at(-1)
    if (top && isWorthTaking(view, top)) return { type: 'take' }
    return { type: phase === 'upcard' ? 'pass' : 'draw' }
  }
  const knocks = knockCards(view)
  if (knocks.length > 0) return { type: 'knock', card: cheapest(knocks, (card) => deadwoodWithout(view, card)) }
  return { type: 'discard', card: chooseDiscard(view) }
}
