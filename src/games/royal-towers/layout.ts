import {
  type Card,
  type GameLayout,
  type GameSpot,
  HAND,
  type MoveLook,
  ofSeat,
  type PublicScene,
  plural,
} from '../index.ts'
import { ownTowers } from './rules.ts'
import type { RoyalTowersMove, RoyalTowersOptions, RoyalTowersTable, Tower } from './schemas.ts'
import { opponentOf, type RoyalTowersView } from './state.ts'
import { baseOf, FULL_HEIGHT, isCapped, isComplete } from './tower.ts'

const towerId = (seat: number, place: number): string => `tower-${seat}-${place}`

function towerNote(tower: Tower | undefined): string {
  if (!tower) return 'room for a tower'
  if (isComplete(tower)) return 'complete'
  return `${tower.cards.length} of ${FULL_HEIGHT}${isCapped(tower) ? ', capped' : ''}`
}

/** The viewer sits at the near edge, beside their hand. */
export const nearSeat = (viewer: number | null): number => viewer ?? 1

export function notesOf({ earlyCap }: RoyalTowersOptions): string[] {
  return [
    'Two complete towers of five cards win.',
    ...(earlyCap ? ['House rule: a tower may be capped at any height.'] : []),
  ]
}

export function layout({ options, table, names, seat }: PublicScene<RoyalTowersOptions, RoyalTowersTable>): GameLayout {
  const towerSpot = (owner: number, place: number): GameSpot => {
    const tower = ofSeat(table.towers, owner)[place]
    const label = `${ofSeat(names, owner)}’s tower`
    return { id: towerId(owner, place), label, cards: tower?.cards, note: towerNote(tower) }
  }
  const side = (owner: number): (GameSpot | null)[] => [towerSpot(owner, 0), null, towerSpot(owner, 1)]
  const middle = [
    { id: 'stock', label: 'Stock', faceDown: table.stock },
    { id: 'discard', label: 'Discard', cards: table.discard, spread: false },
    { id: 'aside', label: 'Set aside', faceDown: table.aside },
  ]
  return {
    grid: [side(opponentOf(nearSeat(seat))), middle, side(nearSeat(seat))],
    seatNotes: table.hands.map((cards) => plural(cards, 'card')),
    notes: notesOf(options),
  }
}

export function lookOfMove(move: RoyalTowersMove, view: RoyalTowersView): MoveLook {
  const { seat, table } = view
  const standing = (owner: number, base: Card): string =>
    towerId(owner, ofSeat(table.towers, owner).map(baseOf).indexOf(base))
  const room = towerId(seat, ownTowers(view).length)
  switch (move.type) {
    case 'draw': {
      const label = move.from === 'stock' ? 'Draw from the stock' : `Take the discarded ${table.discard.at(-1)}`
      return { label, from: move.from, to: HAND }
    }
    case 'start':
      return { label: `Start a tower with ${move.card}`, from: HAND, to: room }
    case 'build':
      return { label: `Build ${move.card} on ${move.tower}`, from: HAND, to: standing(seat, move.tower) }
    case 'discard':
      return { label: `Discard ${move.card}`, from: HAND, to: 'discard' }
    case 'demolish':
      return { label: `Demolish the ${move.tower} tower`, from: standing(seat, move.tower), to: 'aside' }
    case 'steal':
      return { label: `Steal ${move.tower} with ${move.card}`, from: HAND, to: standing(opponentOf(seat), move.tower) }
    case 'trade':
      return { label: 'Trade in your hand', from: HAND, to: 'aside' }
  }
}
