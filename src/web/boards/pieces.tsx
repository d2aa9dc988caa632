import type { JSX } from 'preact'
import { plural } from '../shell/words.ts'
import { keyed } from './copies.ts'
import type { Taps } from './picker.ts'
import { CardBack, cardName, PlayingCard } from './playing-card.tsx'
import { Spot } from './spot.tsx'

const MOST_FANNED = 7

export const countCards = (count: number): string => plural(count, 'card')

export function Stock({ count }: { count: number }): JSX.Element {
  return (
    <span class="heap stock" role="img" aria-label={`Stock, ${countCards(count)}`}>
      {count > 1 ? <CardBack /> : <span class="vacancy" />}
      {count > 0 && <CardBack />}
      <b>{count}</b>
    </span>
  )
}

/** Overlapping cards, bottom first. A long pile shows only a few edges between its bottom and top cards. */
export function Fan({ cards }: { cards: string[] }): JSX.Element {
  return (
    <span class={cards.length > 3 ? 'fan long' : 'fan'}>
      {cards.toSpliced(1, Math.max(0, cards.length - MOST_FANNED)).map((card) => (
        <span key={card}>
          <PlayingCard card={card} />
        </span>
      ))}
    </span>
  )
}

/** Cards that lie square on each other, bottom first. The second from the top shows when the top one is lifted. */
export function Heap({ cards }: { cards: string[] }): JSX.Element {
  return (
    <span class="heap">
      {cards.length < 2 && <span class="vacancy" />}
      {keyed(cards)
        .slice(-2)
        .map(({ card, key }) => (
          <PlayingCard key={key} card={card} />
        ))}
    </span>
  )
}

export function Hand({ cards, picker }: { cards: string[]; picker: Taps }): JSX.Element {
  return (
    <section
      class="hand"
      aria-label="Your hand"
      data-target={picker.partOf('hand') === 'target' ? 'hand' : undefined}
      style={{ '--gaps': String(Math.max(1, cards.length - 1)) }}
    >
      {keyed(cards).map(({ card, key }) => (
        <Spot key={key} picker={picker} id={key} kind="held" label={cardName(card)}>
          <PlayingCard card={card} />
        </Spot>
      ))}
    </section>
  )
}
