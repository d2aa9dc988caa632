import { FULL_HEIGHT, MOST_TOWERS } from '../tower.ts'
import { countOf, type FastState, numberLike, rankIn, type Side, steals } from './fast-state.ts'

// From a logistic regression of who went on to win, over positions from 300,000 games by the playout's rules of thumb.
// scripts/arena/fit-towers.ts prints them.
// The first is for having the move; then come the hero's features, and the rival's.
const WEIGHTS = [
  -0.07, 0.46, -0.4, 0.34, 0.05, -1.33, -0.39, -0.05, -0.08, 0.05, 0.09, 0.23, 0.32, -0.43, 0.52, -0.23, -0.05, 1.44,
  0.46, 0.05, 0.08, 0.12, -0.05, -0.21, -0.21,
]

function featuresOf(own: Side, other: Side, { stock }: FastState): number[] {
  let [height, complete, held, wanting, scarcity, atRisk, atSomeRisk, exposed, opening] = [0, 0, 0, 0, 0, 0, 0, 0, 0]
  for (const tower of own.towers) {
    const gaps = FULL_HEIGHT - tower.height
    const inHand = Math.min(gaps, countOf(own.hand, numberLike(tower.base)))
    const isCoveted = other.hand.some((card) => steals(card, tower))
    height += tower.height
    complete += gaps === 0 ? 1 : 0
    held += inHand
    wanting += (gaps - inHand) ** 2 / 4
    scarcity += Math.min(2, (gaps - inHand) / (1 + countOf(stock, numberLike(tower.base))))
    if (isCoveted && other.towers.length < MOST_TOWERS) atRisk += tower.height
    else if (isCoveted) atSomeRisk += tower.height
    else for (const card of stock) if (steals(card, tower)) exposed += tower.height / 4
  }
  const room = MOST_TOWERS - own.towers.length
  for (const card of room > 0 ? own.hand : []) {
    if (rankIn(card) > 0) opening = Math.max(opening, 1 + countOf(own.hand, numberLike(card)) + rankIn(card) / 4)
  }
  const royals = own.hand.reduce((sum, card) => sum + rankIn(card) / 4, 0)
  return [
    height - 5,
    complete,
    held,
    wanting,
    scarcity,
    atRisk,
    atSomeRisk,
    exposed,
    room,
    opening,
    royals,
    own.hand.length - 5,
  ]
}

export function features(fast: FastState): number[] {
  return [1, ...featuresOf(fast.hero, fast.rival, fast), ...featuresOf(fast.rival, fast.hero, fast)]
}

/** The hero's chance of winning, with the hero to move. */
export function chanceOf(fast: FastState): number {
  const odds = features(fast).reduce((sum, feature, index) => sum + feature * (WEIGHTS[index] ?? 0), 0)
  return 1 / (1 + Math.exp(-odds))
}
