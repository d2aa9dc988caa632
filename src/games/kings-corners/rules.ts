import { type Card, colourOf, type Illegal, RANKS, rankValue } from '../index.ts'
import { type KingsCornersMove, PILES, type Pile, SIDES } from './schemas.ts'
import type { KingsCornersView, Piles } from './state.ts'

export const REASONS = {
  'not-in-hand': 'The card is not in your hand.',
  'wrong-rank': 'A card goes only on one that is a single rank higher, and nothing goes on an ace.',
  'wrong-colour': 'A card goes only on one of the other colour.',
  'corner-needs-king': 'Only a king, or a pile based on one, opens a corner.',
  'corner-cannot-move': 'A pile never leaves a corner.',
  'empty-pile': 'The side has no cards to move.',
  'same-pile': 'A pile cannot move onto itself.',
  'side-needs-card': 'An empty side is filled from the hand, never with a pile.',
  'king-in-hand': 'With `compulsoryKings`, a turn cannot end while you hold a king.',
} as const

const illegal = (reason: keyof typeof REASONS, detail: string): Illegal => ({ reason, detail })

export const isKing = (card: Card): boolean => rankValue(card) === 13
export const isCorner = (pile: Pile): boolean => pile.length === 2

export function fits(card: Card, on: Card): boolean {
  return rankValue(card) + 1 === rankValue(on) && colourOf(card) !== colourOf(on)
}

/** What fits on a card, in words: "a red 7". Null for an ace. */
export function wantedOn(card: Card): string | null {
  const rank = RANKS[rankValue(card) - 2]
  return rank ? `a ${colourOf(card) === 'red' ? 'black' : 'red'} ${rank}` : null
}

export function canPlay(piles: Piles, card: Card, to: Pile): boolean {
  const top = piles[to].at(-1)
  return top ? fits(card, top) : !isCorner(to) || isKing(card)
}

/** Whether a side pile with this bottom card may go on `to`. */
export function canMove(piles: Piles, bottom: Card, to: Pile): boolean {
  const top = piles[to].at(-1)
  return top ? fits(bottom, top) : isCorner(to) && isKing(bottom)
}

const kingOwed = ({ options, hand }: KingsCornersView): Card | undefined =>
  options.compulsoryKings ? hand.find(isKing) : undefined

export function legalMoves(view: KingsCornersView): KingsCornersMove[] {
  const { piles } = view.table
  const moves: KingsCornersMove[] = []
  for (const card of view.hand) {
    for (const to of PILES) if (canPlay(piles, card, to)) moves.push({ type: 'play', card, to })
  }
  for (const from of SIDES) {
    const bottom = piles[from][0]
    if (!bottom) continue
    for (const to of PILES) if (canMove(piles, bottom, to)) moves.push({ type: 'move', from, to })
  }
  if (!kingOwed(view)) moves.push({ type: 'end' })
  return moves
}

function misfit(subject: string, card: Card, to: Pile, top: Card | undefined): Illegal {
  if (!top) return illegal('corner-needs-king', `${subject} cannot open the ${to} corner: only a king can.`)
  const refusal = `${subject} cannot go on ${top}`
  if (rankValue(card) + 1 === rankValue(top)) return illegal('wrong-colour', `${refusal}: both are ${colourOf(top)}.`)
  const wanted = wantedOn(top)
  return illegal('wrong-rank', `${refusal}: ${wanted ? `it takes ${wanted}` : 'nothing goes on an ace'}.`)
}

function checkPileMove(piles: Piles, from: Pile, to: Pile): Illegal | null {
  if (isCorner(from)) return illegal('corner-cannot-move', `${from} is a corner, and a pile never leaves a corner.`)
  const bottom = piles[from][0]
  if (!bottom) return illegal('empty-pile', `${from} has no cards to move.`)
  if (from === to) return illegal('same-pile', `The ${from} pile cannot move onto itself.`)
  if (canMove(piles, bottom, to)) return null
  const top = piles[to].at(-1)
  if (top || isCorner(to)) return misfit(`The ${from} pile, based on ${bottom},`, bottom, to, top)
  return illegal('side-needs-card', `${to} is an empty side: it takes a card from your hand, not a pile.`)
}

export function check(view: KingsCornersView, move: KingsCornersMove): Illegal | null {
  const { piles } = view.table
  switch (move.type) {
    case 'play':
      if (!view.hand.includes(move.card)) return illegal('not-in-hand', `${move.card} is not in your hand.`)
      return canPlay(piles, move.card, move.to) ? null : misfit(move.card, move.card, move.to, piles[move.to].at(-1))
    case 'move':
      return checkPileMove(piles, move.from, move.to)
    case 'end': {
      const king = kingOwed(view)
      return king ? illegal('king-in-hand', `Kings are compulsory: play ${king} before you end your turn.`) : null
    }
  }
}

export function isFinal({ hand }: KingsCornersView, move: KingsCornersMove): boolean {
  return move.type === 'end' || (move.type === 'play' && hand.length === 1)
}

export function forcedMove(view: KingsCornersView): KingsCornersMove | null {
  const [first] = legalMoves(view)
  return first?.type === 'end' ? first : null
}
