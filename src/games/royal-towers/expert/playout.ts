import { type Random, shuffled } from '../../index.ts'
import { FULL_HEIGHT, MOST_TOWERS } from '../tower.ts'
import {
  countOf,
  type FastState,
  numberLike,
  type Pile,
  rankIn,
  type Side,
  sameSuit,
  steals,
  takes,
} from './fast-state.ts'

// The rival steals as soon as it can, as the standard bot does. The hero lets it build the tower this high first.
const PATIENCE = 4
const WORTH_DEMOLISHING = 2

function remove<Item>(list: Item[], item: Item): void {
  list.splice(list.indexOf(item), 1)
}

function isThief(card: number, other: Side): boolean {
  for (const tower of other.towers) if (steals(card, tower)) return true
  return false
}

function startWorth(own: Side, other: Side, card: number): number {
  if (own.towers.length === MOST_TOWERS || rankIn(card) === 0) return 0
  let worth = countOf(own.hand, numberLike(card)) * 4 + rankIn(card) * 2 + 16
  for (const { base } of own.towers) if (sameSuit(base, card)) worth -= 10
  for (const { base } of other.towers) if (sameSuit(base, card)) worth -= 10
  return Math.max(0, worth)
}

function keepWorth(own: Side, other: Side, card: number, earlyCap: boolean): number {
  let worth = rankIn(card) ? 2 + rankIn(card) : countOf(own.hand, card)
  for (const { base, height } of own.towers) if (height < FULL_HEIGHT && sameSuit(base, card)) worth += 12
  for (const tower of other.towers) worth += (steals(card, tower) ? 10 : 0) + (takes(tower, card, earlyCap) ? 6 : 0)
  return worth
}

/** Steals, or demolishes to make room for a steal. Gives whether that took the turn. */
function tryToSteal(own: Side, other: Side, patience: number): boolean {
  let prize: Pile | undefined
  let thief = 0
  for (const tower of other.towers) {
    for (const card of own.hand) {
      if (!steals(card, tower) || (prize && tower.height < prize.height)) continue
      prize = tower
      thief = card
    }
  }
  if (!prize || prize.height < patience) return false
  const [first, second] = own.towers
  if (first && second) {
    const low = first.height < second.height ? first : second
    if (prize.height - low.height <= WORTH_DEMOLISHING) return false
    remove(own.towers, low)
  } else {
    remove(own.hand, thief)
    remove(other.towers, prize)
    own.towers.push({ base: thief, height: prize.height, capped: false })
  }
  return true
}

/** A side that is waiting to steal keeps its last place free for that. */
function isWaiting({ hero }: FastState, own: Side, other: Side): boolean {
  return own === hero && own.towers.length === 1 && own.hand.some((card) => isThief(card, other))
}

function place(fast: FastState, own: Side, other: Side): void {
  const mayStart = !isWaiting(fast, own, other)
  let best = 0
  let bestWorth = Number.NEGATIVE_INFINITY
  let onto: Pile | undefined
  for (const card of own.hand) {
    let worth =
      (mayStart && !isThief(card, other) && startWorth(own, other, card)) ||
      -1 - keepWorth(own, other, card, fast.earlyCap)
    let tower: Pile | undefined
    for (const candidate of own.towers) {
      const built = 100 + candidate.height * 10 + rankIn(card)
      if (built <= worth || !takes(candidate, card, fast.earlyCap)) continue
      worth = built
      tower = candidate
    }
    if (worth <= bestWorth) continue
    best = card
    bestWorth = worth
    onto = tower
  }
  remove(own.hand, best)
  if (onto) {
    onto.height += 1
    onto.capped ||= rankIn(best) > 0
  } else if (bestWorth > 0) own.towers.push({ base: best, height: 1, capped: false })
  else fast.discard.push(best)
}

function wants(fast: FastState, own: Side, other: Side, card: number): boolean {
  for (const tower of own.towers) if (takes(tower, card, fast.earlyCap)) return true
  if (own === fast.hero && isThief(card, other)) return true
  const worth = isWaiting(fast, own, other) ? 0 : startWorth(own, other, card)
  return worth > 0 && own.hand.every((held) => startWorth(own, other, held) < worth)
}

function draw(fast: FastState, own: Side, other: Side, random: Random): number {
  const top = fast.discard.at(-1)
  if (top !== undefined && wants(fast, own, other, top)) return fast.discard.pop() ?? top
  if (fast.stock.length === 0) {
    Object.assign(fast, { stock: shuffled([...fast.discard, ...fast.aside], random), discard: [], aside: [] })
  }
  // The sides draw from opposite ends, so that one's choice does not change the other's luck between playouts.
  return (own === fast.hero ? fast.stock.shift() : fast.stock.pop()) ?? 0
}

/** Plays one side's turn by rules of thumb, or the rest of it if the side has drawn. Gives whether that won the game. */
export function playTurn(fast: FastState, own: Side, hasDrawn: boolean, random: Random): boolean {
  const other = own === fast.hero ? fast.rival : fast.hero
  if (hasDrawn || !tryToSteal(own, other, own === fast.hero ? PATIENCE : 1)) {
    if (!hasDrawn) own.hand.push(draw(fast, own, other, random))
    place(fast, own, other)
  }
  return own.towers[0]?.height === FULL_HEIGHT && own.towers[1]?.height === FULL_HEIGHT
}
