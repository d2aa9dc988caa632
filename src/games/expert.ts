import type { Card } from '../cards/card.ts'
import type { AnyPrivateView, Random, SeatView } from './game.ts'

/** An event as one seat saw it. `cards` is null where it did not see them. */
export type SeenEvent<Move = object> =
  | { type: 'move'; seat: number; move: Move }
  | { type: 'draw'; seat: number; cards: Card[] | null }
  | { type: 'reshuffle' }

/** All that a seat knows: what it sees now, and what it has seen since the deal began. */
export interface Knowledge<Options = object, Table = object, Move = object, Private = AnyPrivateView> {
  view: SeatView<Options, Table, Private>
  turnNumber: number
  /** The seat to move, where that is not the view's own. */
  turnSeat?: number
  history: SeenEvent<Move>[]
}

/** What a game gives the expert bot's search. */
export interface Expert<Options = object, State = object, Table = object, Move = object, Private = AnyPrivateView> {
  /** Gives a function that deals the unseen cards at random, in a way that fits the knowledge. `imagine` uses it too. */
  sampler(knowledge: Knowledge<Options, Table, Move, Private>): (random: Random) => State
  /** How well a position, reached from `view`, turns out for that seat, from 0 to 1. One call is one playout. */
  judge(state: State, view: SeatView<Options, Table, Private>, random: Random): number
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result: Item[] = []
  for (const item of items) {
    const place = random(result.length + 1)
    result.push(result[place] ?? item)
    result[place] = item
  }
  return result
}
