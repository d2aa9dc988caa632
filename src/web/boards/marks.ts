import { createContext } from 'preact'
import type { MatchEvent, Move } from '../../client/index.ts'
import { keyed } from './copies.ts'

export type Mark = 'changed' | 'drawn' | 'hint'

/** By spot. */
export type Marks = Record<string, Mark | undefined>

export const MarksContext = createContext<Marks>({})

export function marking(spots: (string | undefined)[], mark: Mark): Marks {
  return Object.fromEntries(spots.map((spot) => [spot, mark]))
}

/** The piles that these events changed, and the cards of the hand that they drew. */
export function marksOf(news: MatchEvent[], hand: string[] | null, changedBy: (move: Move) => string[]): Marks {
  const changed = news.flatMap((event) => (event.type === 'move.made' ? changedBy(event.data.move) : []))
  const drawn = keyed(news.flatMap((event) => (event.type === 'cards.drawn' && event.data.cards) || []))
  // Of two copies, the later one is taken to be the new one.
  const held = keyed(hand ?? []).reverse()
  const fresh = keyed(held.map(({ card }) => card)).map(({ key }, index) =>
    drawn.some((card) => card.key === key) ? held[index]?.key : undefined,
  )
  return {
    ...marking(
      changed.filter((spot) => !hand?.includes(spot)),
      'changed',
    ),
    ...marking(fresh, 'drawn'),
  }
}
