// What a seat may do. All of it is judged from that seat's view, so no answer can depend on a hidden card.
import { type Card, type CardPick, type Illegal, withoutCard, withoutCards } from 'postcard/game'
import { isMeld, leastDeadwood, meldsIn, SMALLEST_MELD } from './melds.ts'
import type { Move, View } from './schemas.ts'

export const REASONS = {
  'out-of-order': 'The move belongs to another part of the turn.',
  'not-in-hand': 'You do not hold the card.',
  'just-taken': 'The card was taken from the discard pile in this turn.',
  'not-a-meld': 'The cards are neither a set nor a run.',
  'too-much-deadwood': 'The move would leave too much deadwood for a knock.',
}

const refuse = (reason: keyof typeof REASONS, detail: string): Illegal => ({ reason, detail })

export const spareCards = ({ hand, table }: View): Card[] => hand.filter((card) => card !== table.justTaken)

export const deadwoodWithout = ({ hand }: View, card: Card): number => leastDeadwood(withoutCard(hand, card))

/** The cards that the seat could knock with. */
export function knockCards(view: View): Card[] {
  const { knockLimit } = view.options
  // No discard sheds more than 10, so most hands need no closer look.
  if (leastDeadwood(view.hand) > knockLimit + 10) return []
  return spareCards(view).filter((card) => deadwoodWithout(view, card) <= knockLimit)
}

/** A meld is allowed only if a knock can follow it, so nobody is ever stuck with half a knock. */
function canKnockAfter(view: View, meld: Card[]): boolean {
  return knockCards({ ...view, hand: withoutCards(view.hand, meld) }).length > 0
}

export function legalMoves(view: View): Move[] {
  if (view.table.phase === 'upcard') return [{ type: 'take' }, { type: 'pass' }]
  if (view.table.phase === 'draw') return [{ type: 'draw' }, { type: 'take' }]
  const knocks = knockCards(view)
  const discards = view.privateView.laid.length === 0 ? spareCards(view) : []
  // One example is enough: `pickOf` lets the player put other cards in its place.
  const meld = knocks.length > 0 && meldsIn(view.hand).find((cards) => canKnockAfter(view, cards))
  return [
    ...knocks.map((card): Move => ({ type: 'knock', card })),
    ...discards.map((card): Move => ({ type: 'discard', card })),
    ...(meld ? [{ type: 'meld', cards: meld } satisfies Move] : []),
  ]
}

export function pickOf(_meld: Move, { hand }: View): CardPick {
  return { cards: hand, min: SMALLEST_MELD, max: hand.length - 1 }
}

function checkOrder({ table, privateView }: View, { type }: Move): Illegal | null {
  const { phase } = table
  if (phase === 'upcard')
    return type === 'take' || type === 'pass' ? null : refuse('out-of-order', 'First take the upcard, or pass.')
  if (phase === 'draw')
    return type === 'take' || type === 'draw' ? null : refuse('out-of-order', 'First draw, or take the discard.')
  if (type === 'knock' || type === 'meld') return null
  if (privateView.laid.length > 0) return refuse('out-of-order', 'You have laid a meld, so now you must knock.')
  return type === 'discard' ? null : refuse('out-of-order', 'You have your card. Now discard, or knock.')
}

function checkMeld(view: View, cards: Card[]): Illegal | null {
  if (!isMeld(cards)) return refuse('not-a-meld', 'A meld is three or more cards of one rank, or in a row in one suit.')
  const detail = `Melds are laid only to knock, and after this one you could not get down to ${view.options.knockLimit}.`
  return canKnockAfter(view, cards) ? null : refuse('too-much-deadwood', detail)
}

function checkLastCard(view: View, type: 'discard' | 'knock', card: Card): Illegal | null {
  if (!view.hand.includes(card)) return refuse('not-in-hand', `${card} is not in your hand.`)
  if (card === view.table.justTaken) return refuse('just-taken', `You have just taken ${card}, so you must keep it.`)
  if (type === 'discard') return null
  const [deadwood, limit] = [deadwoodWithout(view, card), view.options.knockLimit]
  const detail = `Without ${card} your deadwood is ${deadwood}, and a knock allows ${limit}.`
  return deadwood <= limit ? null : refuse('too-much-deadwood', detail)
}

/** Postcard refuses whatever `legalMoves` does not offer. This says why, and judges the cards picked for a meld. */
export function check(view: View, move: Move): Illegal | null {
  const outOfOrder = checkOrder(view, move)
  if (outOfOrder) return outOfOrder
  if (move.type === 'meld') return checkMeld(view, move.cards)
  return 'card' in move ? checkLastCard(view, move.type, move.card) : null
}
