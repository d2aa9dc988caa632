import { h, type JSX } from 'preact'
import { faceOf, type Shape } from '../../cards/face.ts'

const SUIT_NAMES: Record<string, string> = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' }
const RANK_NAMES: Record<string, string> = { A: 'ace', J: 'jack', Q: 'queen', K: 'king' }

export const rankName = (rank: string): string => RANK_NAMES[rank] ?? rank

/** Such as "7 of hearts". */
export function cardName(card: string): string {
  return card === 'JK' ? 'joker' : `${rankName(card.slice(0, -1))} of ${SUIT_NAMES[card.slice(-1)]}`
}

function drawn({ tag, attributes, children }: Shape): JSX.Element {
  return h(tag, attributes, Array.isArray(children) ? children.map(drawn) : children)
}

export function PlayingCard({ card, sideways }: { card: string; sideways?: boolean }): JSX.Element {
  return (
    <svg
      class={`playing-card suit-${card.slice(-1)}${sideways ? ' sideways' : ''}`}
      data-card={card}
      viewBox={sideways ? '-70 -50 140 100' : '-50 -70 100 140'}
      role="img"
      aria-label={cardName(card)}
    >
      <g transform={sideways ? 'rotate(90)' : undefined}>{faceOf(card).map(drawn)}</g>
    </svg>
  )
}

export function CardBack(): JSX.Element {
  return <span class="playing-card card-back" role="img" aria-label="A card, face down" />
}
