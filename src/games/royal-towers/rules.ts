import { type Card, type Illegal, ofSeat, suitName, suitOf } from '../index.ts'
import type { RoyalTowersMove, Tower } from './schemas.ts'
import { opponentOf, type RoyalTowersView } from './state.ts'
import { baseOf, canBuild, canSteal, findTower, isCapped, isComplete, isRoyal, MOST_TOWERS } from './tower.ts'

export const TRADE_COST = 2

export const REASONS = {
  'draw-first': 'Starting, building and discarding come after a draw.',
  'already-drawn': 'After a draw, the turn ends by starting, building or discarding.',
  'empty-discard': 'The discard pile has no card to draw.',
  'not-in-hand': 'The card is not in your hand.',
  'not-royal': 'Only a jack, queen, king or ace starts or steals a tower.',
  'too-many-towers': 'You already have two towers.',
  'no-such-tower': 'The player in question has no tower with that base.',
  'wrong-suit': "The card is not of the tower's suit.",
  'tower-complete': 'A tower of five cards takes no more.',
  'cap-too-early': 'Without `earlyCap`, a royal is built only as the fifth card.',
  'tower-capped': 'A capped tower cannot be stolen, or capped again.',
  'royal-too-low': "A steal takes a royal that outranks the tower's base.",
  'hand-too-small': 'A trade takes at least two cards.',
} as const

const illegal = (reason: keyof typeof REASONS, detail: string): Illegal => ({ reason, detail })

export const ownTowers = ({ table, seat }: RoyalTowersView): Tower[] => ofSeat(table.towers, seat)
export const theirTowers = ({ table, seat }: RoyalTowersView): Tower[] => ofSeat(table.towers, opponentOf(seat))
export const hasRoom = (view: RoyalTowersView): boolean => ownTowers(view).length < MOST_TOWERS

function openingMoves(view: RoyalTowersView): RoyalTowersMove[] {
  const moves: RoyalTowersMove[] = [{ type: 'draw', from: 'stock' }]
  if (view.table.discard.length > 0) moves.push({ type: 'draw', from: 'discard' })
  for (const tower of hasRoom(view) ? theirTowers(view) : []) {
    for (const card of view.hand) if (canSteal(tower, card)) moves.push({ type: 'steal', card, tower: baseOf(tower) })
  }
  for (const tower of ownTowers(view)) moves.push({ type: 'demolish', tower: baseOf(tower) })
  if (view.hand.length >= TRADE_COST) moves.push({ type: 'trade' })
  return moves
}

function placingMoves(view: RoyalTowersView): RoyalTowersMove[] {
  const { hand, options } = view
  const moves: RoyalTowersMove[] = []
  for (const tower of ownTowers(view)) {
    for (const card of hand)
      if (canBuild(tower, card, options)) moves.push({ type: 'build', card, tower: baseOf(tower) })
  }
  if (hasRoom(view)) for (const card of hand) if (isRoyal(card)) moves.push({ type: 'start', card })
  for (const card of hand) moves.push({ type: 'discard', card })
  return moves
}

export function legalMoves(view: RoyalTowersView): RoyalTowersMove[] {
  return view.table.phase === 'choose' ? openingMoves(view) : placingMoves(view)
}

function checkPhase({ table }: RoyalTowersView, { type }: RoyalTowersMove): Illegal | null {
  const places = type === 'start' || type === 'build' || type === 'discard'
  if (places === (table.phase === 'place')) return null
  return places
    ? illegal('draw-first', `Draw a card before you ${type}.`)
    : illegal('already-drawn', 'You have drawn a card: now start a tower, build or discard.')
}

function checkNewTower(view: RoyalTowersView, verb: string, card: Card): Illegal | null {
  if (!isRoyal(card))
    return illegal('not-royal', `${card} cannot ${verb} a tower: only a jack, queen, king or ace can.`)
  return hasRoom(view) ? null : illegal('too-many-towers', `You cannot ${verb} a tower while you have two.`)
}

const noOwnTower = (base: Card): Illegal => illegal('no-such-tower', `You have no tower whose base is ${base}.`)

function checkSuit(refusal: string, card: Card, base: Card): Illegal | null {
  if (suitOf(card) === suitOf(base)) return null
  return illegal('wrong-suit', `${refusal}: that takes ${suitName(base)}.`)
}

function checkBuild(view: RoyalTowersView, card: Card, base: Card): Illegal | null {
  const tower = findTower(ownTowers(view), base)
  if (!tower) return noOwnTower(base)
  if (canBuild(tower, card, view.options)) return null
  const refusal = `${card} cannot go on the ${base} tower`
  if (isComplete(tower)) return illegal('tower-complete', `${refusal}: it is complete.`)
  return (
    checkSuit(refusal, card, base) ??
    (isCapped(tower)
      ? illegal('tower-capped', `${refusal}: it already has a cap.`)
      : illegal('cap-too-early', `${refusal} yet: a royal can only be the fifth card.`))
  )
}

function checkSteal(view: RoyalTowersView, card: Card, base: Card): Illegal | null {
  const tower = findTower(theirTowers(view), base)
  if (!tower) return illegal('no-such-tower', `Your opponent has no tower whose base is ${base}.`)
  if (canSteal(tower, card)) return null
  const refusal = `${card} cannot steal the ${base} tower`
  if (isCapped(tower)) return illegal('tower-capped', `${refusal}: it has a cap.`)
  return (
    checkSuit(refusal, card, base) ??
    illegal('royal-too-low', `${refusal}: that takes a higher royal, and they rise J, Q, K, A.`)
  )
}

export function check(view: RoyalTowersView, move: RoyalTowersMove): Illegal | null {
  const outOfPhase = checkPhase(view, move)
  if (outOfPhase) return outOfPhase
  if ('card' in move && !view.hand.includes(move.card)) {
    return illegal('not-in-hand', `${move.card} is not in your hand.`)
  }
  switch (move.type) {
    case 'draw':
      if (move.from === 'stock' || view.table.discard.length > 0) return null
      return illegal('empty-discard', 'The discard pile is empty: draw from the stock.')
    case 'start':
      return checkNewTower(view, 'start', move.card)
    case 'build':
      return checkBuild(view, move.card, move.tower)
    case 'discard':
      return null
    case 'demolish':
      return findTower(ownTowers(view), move.tower) ? null : noOwnTower(move.tower)
    case 'steal':
      return checkNewTower(view, 'steal', move.card) ?? checkSteal(view, move.card, move.tower)
    case 'trade':
      if (view.hand.length >= TRADE_COST) return null
      return illegal('hand-too-small', 'You need at least two cards in hand to trade.')
  }
}
