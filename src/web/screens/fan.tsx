import type { JSX } from 'preact'
import { PlayingCard } from '../boards/playing-card.tsx'
import type { Cards } from '../boards/setup.ts'

/** Cards spread as in a hand, for decoration. */
export function Fan({ cards }: { cards: Cards }): JSX.Element {
  return (
    <span class="card-fan" aria-hidden="true">
      {cards.map((card, index) => (
        <span key={card} style={{ '--place': index - (cards.length - 1) / 2 }}>
          <PlayingCard card={card} />
        </span>
      ))}
    </span>
  )
}
