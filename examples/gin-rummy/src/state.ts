import { type Card, ofSeat, type Step } from 'postcard/game'
import type { events } from './events.ts'
import type { Options, PrivateView, Score, Showdown, Table } from './schemas.ts'

/** A match with all its secrets. Players get only what `tableOf` and `privateViewOf` make of it, and their hand. */
export interface State {
  options: Options
  scores: Score[]
  turn: { seat: number; number: number }
  deal: number
  dealer: number
  /** The number of this deal's first turn. */
  firstTurn: number
  phase: Table['phase']
  /** Top first. */
  stock: Card[]
  /** Bottom first. */
  discards: Card[]
  hands: Card[][]
  /** By seat, the cards that it took from the discard pile and has kept. */
  known: Card[][]
  justTaken: Card | null
  /** The melds that the seat to move has laid face down. */
  laid: Card[][]
  showdown: Showdown | null
}

export type GinStep = Step<State, Table, (typeof events)[number]>

export const opponentOf = (seat: number): number => 1 - seat

const laidBy = (state: State, seat: number): Card[][] => (seat === state.turn.seat ? state.laid : [])

export function tableOf(state: State): Table {
  const { deal, dealer, phase, stock, discards, justTaken, scores, showdown } = state
  const hands = state.hands.map((hand, seat) => ({
    size: hand.length + laidBy(state, seat).flat().length,
    known: ofSeat(state.known, seat),
  }))
  return { deal, dealer, phase, stock: stock.length, discards, justTaken, hands, scores, showdown }
}

export function privateViewOf(state: State, seat: number): PrivateView {
  return { laid: laidBy(state, seat) }
}
