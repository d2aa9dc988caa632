import { inPackOrder } from '../../../../src/cards/card.ts'
import { kingsCorners } from '../../../../src/games/kings-corners/game.ts'
import { type KingsCornersOptions, PILES, type Pile } from '../../../../src/games/kings-corners/schemas.ts'
import type { KingsCornersState } from '../../../../src/games/kings-corners/state.ts'
import { cards, referee, stacked } from '../support.ts'

export const { view, refusal, run, play, legal, isFinal } = referee(kingsCorners)

export function deal(options: Partial<KingsCornersOptions> = {}, seats = 2, firstSeat = 0) {
  return kingsCorners.start({ options: kingsCorners.schemas.options.parse(options), seats, firstSeat }, stacked())
}

interface Position extends Partial<Record<Pile, string>> {
  hand?: string
  others?: string[]
  stock?: string
  scores?: number[]
  options?: Partial<KingsCornersOptions>
}

/** Seat 0's first turn. Piles that are not named are empty. */
export function position(given: Position): KingsCornersState {
  const hands = [given.hand ?? '2C', ...(given.others ?? ['5C 5D'])].map((hand) => inPackOrder(cards(hand)))
  const { state } = deal(given.options, hands.length)
  const piles = { ...state.piles }
  for (const pile of PILES) piles[pile] = cards(given[pile])
  return { ...state, hands, piles, stock: cards(given.stock ?? '3C 3D 3S'), scores: given.scores ?? state.scores }
}
