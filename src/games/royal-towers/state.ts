import type { Card, SeatView, Step } from '../index.ts'
import type { RoyalTowersOptions, RoyalTowersTable, Tower } from './schemas.ts'

export interface RoyalTowersState {
  options: RoyalTowersOptions
  shuffles: number
  phase: RoyalTowersTable['phase']
  /** Top first. */
  stock: Card[]
  aside: Card[]
  discard: Card[]
  /** Each in pack order. */
  hands: Card[][]
  towers: Tower[][]
  turn: { seat: number; number: number }
  winner: number | null
  over: boolean
}

export type RoyalTowersView = SeatView<RoyalTowersOptions, RoyalTowersTable>
export type RoyalTowersStep = Step<RoyalTowersState, RoyalTowersTable, never>

export const opponentOf = (seat: number): number => 1 - seat

export function tableOf({ phase, stock, aside, discard, hands, towers }: RoyalTowersState): RoyalTowersTable {
  return { phase, stock: stock.length, aside: aside.length, discard, hands: hands.map((hand) => hand.length), towers }
}
