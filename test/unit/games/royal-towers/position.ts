import { inPackOrder } from '../../../../src/cards/card.ts'
import { royalTowers } from '../../../../src/games/royal-towers/game.ts'
import type { RoyalTowersOptions } from '../../../../src/games/royal-towers/schemas.ts'
import type { RoyalTowersState } from '../../../../src/games/royal-towers/state.ts'
import { cards, referee, stacked } from '../support.ts'

export const { view, refusal, run, play, legal, isFinal } = referee(royalTowers)

export function deal(options: Partial<RoyalTowersOptions> = {}, firstSeat = 0) {
  return royalTowers.start({ options: royalTowers.schemas.options.parse(options), seats: 2, firstSeat }, stacked())
}

/** "AS 4S / QS" is a tower with QS buried under it. */
export function tower(text: string) {
  const [standing, buried] = text.split('/')
  return { cards: cards(standing), buried: cards(buried) }
}

interface Position {
  hand?: string
  theirHand?: string
  mine?: string[]
  theirs?: string[]
  stock?: string
  discard?: string
  aside?: string
  options?: Partial<RoyalTowersOptions>
}

/** The start of seat 0's turn. */
export function position(given: Position): RoyalTowersState {
  return {
    ...deal(given.options).state,
    hands: [given.hand, given.theirHand].map((hand) => inPackOrder(cards(hand))),
    towers: [given.mine, given.theirs].map((towers = []) => towers.map(tower)),
    stock: cards(given.stock ?? '2D 4D 6D 8D'),
    discard: cards(given.discard),
    aside: cards(given.aside),
  }
}
