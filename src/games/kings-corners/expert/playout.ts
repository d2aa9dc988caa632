import { type Card, colourOf, PACK, rankValue } from '../../index.ts'
import { PILES, SIDES } from '../schemas.ts'
import type { KingsCornersState } from '../state.ts'

// A rough copy of the rules on bits, for the search alone: a playout by the real ones takes many times longer.
// Suits do not matter, so a card is one of 26 kinds, and a kind is one bit: rank by rank, black then red.

const BIT_OF = new Map(
  PACK.map((card) => [card, 1 << ((rankValue(card) - 1) * 2 + (colourOf(card) === 'red' ? 1 : 0))]),
)
const BLACK = 0x1555555
const KINGS = 3 << 24
const SIDE_WORTH = 13

const bitOf = (card: Card | undefined): number => (card && BIT_OF.get(card)) || 0
const highest = (kinds: number): number => 1 << (31 - Math.clz32(kinds))
/** The kinds that fit on these. */
const below = (kinds: number): number => ((kinds & BLACK) >> 1) | ((kinds & ~BLACK) >> 3)

function countBits(bits: number): number {
  let count = 0
  for (let rest = bits; rest; rest &= rest - 1) count++
  return count
}

/** The kinds that a seat holds, and those that it holds both of. */
class Hand {
  once = 0
  twice = 0

  add(kind: number): void {
    this.twice |= this.once & kind
    this.once |= kind
  }

  remove(kind: number): void {
    if (this.twice & kind) this.twice ^= kind
    else this.once ^= kind
  }

  get penalty(): number {
    return (
      countBits(this.once) + countBits(this.twice) + 9 * (countBits(this.once & KINGS) + countBits(this.twice & KINGS))
    )
  }
}

// Shared by all playouts, which never overlap. The sides come first, and 0 is an empty pile.
const tops = new Int32Array(PILES.length)
const bottoms = new Int32Array(SIDES.length)

function runWorth(first: number, held: number): number {
  let worth = 0
  for (let next = below(first); next; ) {
    const side = bottoms.indexOf(next)
    if (side < 0 && !(held & next)) break
    worth += side < 0 ? 1 : SIDE_WORTH
    next = below(side < 0 ? next : (tops[side] ?? 0))
  }
  return worth
}

function bestOpener(held: number): number {
  let best = 0
  let bestWorth = -1
  for (let rest = held; rest; rest ^= highest(rest)) {
    const worth = runWorth(highest(rest), held)
    if (worth <= bestWorth) continue
    best = highest(rest)
    bestWorth = worth
  }
  return best
}

function placeFor(kind: number): number {
  for (let pile = kind & KINGS ? SIDES.length : 0; pile < tops.length; pile++) {
    const top = tops[pile] ?? 0
    if (kind & KINGS ? top === 0 : below(top) === kind) return pile
  }
  return -1
}

/** Plays all that it can, much as the standard bot does. Gives 2 if it played a card, 1 if it only moved piles, or 0. */
function shed(hand: Hand): number {
  let activity = 0
  while (hand.once) {
    let wanted = 0
    let bases = 0
    for (let pile = 0; pile < tops.length; pile++) wanted |= tops[pile] ?? 0
    for (let side = 0; side < bottoms.length; side++) bases |= bottoms[side] ?? 0
    wanted = below(wanted) | KINGS
    if (bases & wanted) {
      const side = bottoms.indexOf(highest(bases & wanted))
      tops[placeFor(highest(bases & wanted))] = tops[side] ?? 0
      tops[side] = bottoms[side] = 0
      activity ||= 1
      continue
    }
    const fitting = hand.once & wanted
    const side = fitting ? -1 : bottoms.indexOf(0)
    if (!fitting && side < 0) break
    const kind = fitting ? highest(fitting) : bestOpener(hand.once)
    if (fitting) tops[placeFor(kind)] = kind
    else tops[side] = bottoms[side] = kind
    hand.remove(kind)
    activity = 2
  }
  return activity
}

/** Plays the deal out with every hand open, and gives the scores that it would leave. */
export function playOut({ options, piles, stock, turn, scores, pot, ...state }: KingsCornersState): number[] {
  for (const [index, pile] of PILES.entries()) tops[index] = bitOf(piles[pile].at(-1))
  for (const [index, side] of SIDES.entries()) bottoms[index] = bitOf(piles[side][0])
  const hands = state.hands.map((cards) => {
    const hand = new Hand()
    for (const card of cards) hand.add(bitOf(card))
    return hand
  })
  const idleChips = hands.map(() => 0)
  let wentOut = -1
  for (let seat = turn.seat, idle = state.idleTurns, drawn = 0; idle < hands.length; seat = (seat + 1) % hands.length) {
    const hand = hands[seat] ?? new Hand()
    const activity = shed(hand)
    if (!hand.once) {
      wentOut = seat
      break
    }
    const card = stock[drawn++]
    if (card) hands[options.drawFirst ? (seat + 1) % hands.length : seat]?.add(bitOf(card))
    if (card && activity < 2) idleChips[seat] = (idleChips[seat] ?? 0) + 1
    idle = card || activity ? 0 : idle + 1
  }
  if (options.scoring === 'points') return hands.map(({ penalty }, seat) => (scores[seat] ?? 0) + penalty)
  const paid = hands.map(({ penalty }, seat) => penalty + (idleChips[seat] ?? 0))
  const winnings = paid.reduce((sum, chips) => sum + chips, pot)
  return paid.map((chips, seat) => (scores[seat] ?? 0) - chips + (seat === wentOut ? winnings : 0))
}
