import { type Card, rankValue, suitOf } from '../index.ts'
import type { RoyalTowersOptions, Tower } from './schemas.ts'

export const FULL_HEIGHT = 5
export const MOST_TOWERS = 2

/** 1 to 4 for a jack, queen, king and ace; 0 for a number. */
export function royalRank(card: Card): number {
  const value = rankValue(card)
  return value === 1 ? 4 : Math.max(0, value - 10)
}

export const isRoyal = (card: Card): boolean => royalRank(card) > 0

export function baseOf({ cards: [base] }: Tower): Card {
  if (!base) throw new Error('A tower has no base')
  return base
}

export const isComplete = ({ cards }: Tower): boolean => cards.length === FULL_HEIGHT

export function isCapped({ cards }: Tower): boolean {
  const last = cards.at(-1)
  return cards.length > 1 && last !== undefined && isRoyal(last)
}

export const findTower = (towers: Tower[], base: Card): Tower | undefined =>
  towers.find((tower) => tower.cards[0] === base)

export function canBuild(tower: Tower, card: Card, { earlyCap }: RoyalTowersOptions): boolean {
  if (isComplete(tower) || suitOf(card) !== suitOf(baseOf(tower))) return false
  return !isRoyal(card) || (earlyCap ? !isCapped(tower) : tower.cards.length === FULL_HEIGHT - 1)
}

export function canSteal(tower: Tower, card: Card): boolean {
  const base = baseOf(tower)
  return suitOf(card) === suitOf(base) && royalRank(card) > royalRank(base) && !isCapped(tower)
}

export function builtWith(tower: Tower, card: Card): Tower {
  const cards = isCapped(tower) ? tower.cards.toSpliced(-1, 0, card) : [...tower.cards, card]
  return { cards, buried: tower.buried }
}

export function stolenWith(tower: Tower, card: Card): Tower {
  return { cards: tower.cards.with(0, card), buried: [...tower.buried, baseOf(tower)] }
}
