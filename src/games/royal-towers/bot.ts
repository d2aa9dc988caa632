import { type Card, type Random, suitOf } from '../index.ts'
import { deadTower, spareCards, suitOfTower } from './prospects.ts'
import { hasRoom, ownTowers, theirTowers } from './rules.ts'
import type { RoyalTowersMove, Tower } from './schemas.ts'
import type { RoyalTowersView } from './state.ts'
import { baseOf, canBuild, canSteal, isComplete, isRoyal, royalRank } from './tower.ts'

/** A steal is worth a turn spent demolishing when the stolen tower is this much higher. */
const WORTH_DEMOLISHING = 2

const heightOf = (tower: Tower): number => tower.cards.length

/** The highest tower that the hand can steal and that could be finished beside `kept`, with the best royal for it. */
function bestSteal(view: RoyalTowersView, kept: Tower[]): { card: Card; tower: Tower } | undefined {
  let best: { card: Card; tower: Tower } | undefined
  let bestWorth = 0
  for (const tower of theirTowers(view)) {
    for (const card of view.hand) {
      if (!canSteal(tower, card) || deadTower(view.table, [...kept, tower])) continue
      const worth = heightOf(tower) * 10 + royalRank(card)
      if (worth <= bestWorth) continue
      best = { card, tower }
      bestWorth = worth
    }
  }
  return best
}

function towerInTheWay(view: RoyalTowersView): Tower | undefined {
  const [first, second] = ownTowers(view)
  if (!first || !second) return undefined
  const [low, high] = heightOf(first) < heightOf(second) ? [first, second] : [second, first]
  const steal = bestSteal(view, [high])
  return steal && heightOf(steal.tower) - heightOf(low) > WORTH_DEMOLISHING ? low : undefined
}

const numbersHeld = ({ hand }: RoyalTowersView, like: Card): number =>
  hand.reduce((count, card) => count + (suitOf(card) === suitOf(like) && !isRoyal(card) ? 1 : 0), 0)

/** 0 unless the card can start a tower that could be finished. */
function startWorth(view: RoyalTowersView, card: Card): number {
  if (!hasRoom(view) || !isRoyal(card)) return 0
  const spare = spareCards(view.table, ownTowers(view), suitOf(card), 1)
  return spare < 0 ? 0 : numbersHeld(view, card) * 4 + royalRank(card) * 2 + spare * 2
}

const wantsSuit = (towers: Tower[], card: Card): boolean =>
  towers.some((tower) => !isComplete(tower) && suitOfTower(tower) === suitOf(card))

function wantsDiscard(view: RoyalTowersView, card: Card): boolean {
  if (ownTowers(view).some((tower) => canBuild(tower, card, view.options))) return true
  // Taken only when it can be used at once, so that two bots never pass one card to and fro.
  return startWorth(view, card) > 0 && view.hand.every((held) => startWorth(view, held) < startWorth(view, card))
}

function openTurn(view: RoyalTowersView): RoyalTowersMove {
  const own = ownTowers(view)
  const steal = hasRoom(view) ? bestSteal(view, own) : undefined
  if (steal) return { type: 'steal', card: steal.card, tower: baseOf(steal.tower) }
  const doomed = deadTower(view.table, own) ?? towerInTheWay(view)
  if (doomed) return { type: 'demolish', tower: baseOf(doomed) }
  const top = view.table.discard.at(-1)
  return { type: 'draw', from: top && wantsDiscard(view, top) ? 'discard' : 'stock' }
}

function keepWorth(view: RoyalTowersView, card: Card): number {
  const theirs = theirTowers(view)
  let worth = isRoyal(card) ? 2 + royalRank(card) : numbersHeld(view, card)
  if (wantsSuit(ownTowers(view), card)) worth += 12
  if (theirs.some((tower) => canSteal(tower, card))) worth += 10
  if (theirs.some((tower) => canBuild(tower, card, view.options))) worth += 6
  return worth
}

function placeCard(view: RoyalTowersView, random: Random): RoyalTowersMove {
  let best: RoyalTowersMove | undefined
  let bestWorth = Number.NEGATIVE_INFINITY
  const consider = (move: RoyalTowersMove, worth: number): void => {
    if (worth <= bestWorth) return
    best = move
    bestWorth = worth
  }
  for (const card of view.hand) {
    for (const tower of ownTowers(view)) {
      if (!canBuild(tower, card, view.options)) continue
      // A cap goes before a number, since it keeps thieves off.
      consider({ type: 'build', card, tower: baseOf(tower) }, 100 + heightOf(tower) * 10 + royalRank(card))
    }
    const start = startWorth(view, card)
    if (start > 0) consider({ type: 'start', card }, start)
    // A little chance keeps two bots from holding each other's last card for ever.
    consider({ type: 'discard', card }, -keepWorth(view, card) - random(7))
  }
  if (!best) throw new Error('A seat that has drawn has no card')
  return best
}

export function standardMove(view: RoyalTowersView, random: Random): RoyalTowersMove {
  return view.table.phase === 'choose' ? openTurn(view) : placeCard(view, random)
}
