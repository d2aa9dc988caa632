import type { Card, SeatView, Step } from '../index.ts'
import type { KingsCornersEventType } from './events.ts'
import type { KingsCornersOptions, KingsCornersTable } from './schemas.ts'

export type Piles = KingsCornersTable['piles']

export interface KingsCornersState {
  options: KingsCornersOptions
  /** Also the count of shuffles, since each deal takes one. */
  deal: number
  /** The seat that started this deal. */
  starter: number
  /** Top first. */
  stock: Card[]
  /** Each in pack order. */
  hands: Card[][]
  piles: Piles
  scores: number[]
  pot: number
  turn: { seat: number; number: number; drew: boolean; played: boolean; moved: boolean }
  /** Turns in a row in which nothing was drawn, played or moved. */
  idleTurns: number
  over: boolean
}

export type KingsCornersView = SeatView<KingsCornersOptions, KingsCornersTable>
export type KingsCornersStep = Step<KingsCornersState, KingsCornersTable, KingsCornersEventType>

export function tableOf({ deal, starter, stock, hands, scores, pot, piles }: KingsCornersState): KingsCornersTable {
  const dealer = (starter + hands.length - 1) % hands.length
  return { deal, dealer, stock: stock.length, hands: hands.map((hand) => hand.length), scores, pot, piles }
}
