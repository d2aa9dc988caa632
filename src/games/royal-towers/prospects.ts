import { type Suit, suitOf } from '../index.ts'
import type { RoyalTowersTable, Tower } from './schemas.ts'
import { baseOf, FULL_HEIGHT, isCapped, isComplete, isRoyal } from './tower.ts'

const NUMBERS_IN_A_SUIT = 9
const ROYALS_IN_A_SUIT = 4

export const suitOfTower = (tower: Tower): Suit | null => suitOf(baseOf(tower))

/**
 * How many cards of a suit would be left over if `own` towers of that suit were all finished, and
 * `newTowers` more were started and finished. Below zero, too many are locked in towers for that.
 */
export function spareCards(table: RoyalTowersTable, own: Tower[], suit: Suit | null, newTowers = 0): number {
  let numbers = NUMBERS_IN_A_SUIT
  let royals = ROYALS_IN_A_SUIT - newTowers
  for (const towers of table.towers) {
    for (const tower of towers) {
      if (suitOfTower(tower) !== suit) continue
      royals -= tower.buried.length
      for (const card of tower.cards) {
        if (isRoyal(card)) royals--
        else numbers--
      }
    }
  }
  let gaps = newTowers * (FULL_HEIGHT - 1)
  let caps = newTowers
  for (const tower of own) {
    if (suitOfTower(tower) !== suit || isComplete(tower)) continue
    gaps += FULL_HEIGHT - tower.cards.length
    if (!isCapped(tower)) caps++
  }
  return numbers + Math.min(royals, caps) - gaps
}

/** The lowest of these towers that stands in the way of finishing them all. */
export function deadTower(table: RoyalTowersTable, own: Tower[]): Tower | undefined {
  let dead: Tower | undefined
  for (const tower of own) {
    if (isComplete(tower) || spareCards(table, own, suitOfTower(tower)) >= 0) continue
    if (!dead || tower.cards.length < dead.cards.length) dead = tower
  }
  return dead
}
