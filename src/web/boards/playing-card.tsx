import type { JSX } from 'preact'

interface Suit {
  name: string
  /** Drawn round the origin, 20 units high. */
  path: string
}

const SUITS: Record<string, Suit> = {
  C: {
    name: 'clubs',
    path: 'M-1 3.5A4.6 4.6 0 1 1-3.2-2.3A4.6 4.6 0 1 1 3.2-2.3A4.6 4.6 0 1 1 1 3.5Q1 8 3.5 10h-7Q-1 8-1 3.5',
  },
  D: { name: 'diamonds', path: 'M0-10.5Q3.5-4.5 8 0Q3.5 4.5 0 10.5Q-3.5 4.5-8 0Q-3.5-4.5 0-10.5' },
  H: { name: 'hearts', path: 'M0 10C-3 5-9.5 1-9.5-4.5C-9.5-10.5-1.5-11 0-5C1.5-11 9.5-10.5 9.5-4.5C9.5 1 3 5 0 10' },
  S: { name: 'spades', path: 'M0-10C3-5 9-2 9 2.5C9 7 3 8 1 4Q1 8 3.5 10h-7Q-1 8-1 4C-3 8-9 7-9 2.5C-9-2-3-5 0-10' },
}

const RANK_NAMES: Record<string, string> = { A: 'ace', J: 'jack', Q: 'queen', K: 'king' }

/** The heights of the pips from the card's middle: those in both outer columns, then those in the centre one. */
const PIPS: Record<string, [number[], number[]]> = {
  2: [[], [-40, 40]],
  3: [[], [-40, 0, 40]],
  4: [[-40, 40], []],
  5: [[-40, 40], [0]],
  6: [[-40, 0, 40], []],
  7: [[-40, 0, 40], [-20]],
  8: [
    [-40, 0, 40],
    [-20, 20],
  ],
  9: [[-45, -16, 16, 45], [0]],
  10: [
    [-45, -15, 15, 45],
    [-30, 30],
  ],
}

const COURTS: Record<string, { hair: string; hat: string }> = {
  K: { hair: 'M-11-42h22l3 19-7-1L0-13l-7-11-7 1z', hat: 'M-11-41l-3-14 8 6 6-9 6 9 8-6-3 14z' },
  Q: {
    hair: 'M-9-43H9q5 6 4 13t4 12h-34q5-5 4-12t4-13',
    hat: 'M-9-41l-4-9 6 2 1-6 3 4 3-6 3 6 3-4 1 6 6-2-4 9q-9-3-18 0',
  },
  J: { hair: 'M-10-42h20l3 14q-2 4-7 2H-6q-5 2-7-2z', hat: 'M-11-40q-8-9 6-10h9q3-8 13-7-1 6-7 8 6 3 1 7z' },
}

export const rankName = (rank: string): string => RANK_NAMES[rank] ?? rank

/** Such as "7 of hearts". */
export function cardName(card: string): string {
  return `${rankName(card.slice(0, -1))} of ${SUITS[card.slice(-1)]?.name}`
}

export function PlayingCard({ card, sideways }: { card: string; sideways?: boolean }): JSX.Element {
  const rank = card.slice(0, -1)
  const suit = card.slice(-1)
  const court = COURTS[rank]
  const [outer, centre] = PIPS[rank] ?? [[], []]
  const pip = (x: number, y: number, size: number): JSX.Element => (
    <path d={SUITS[suit]?.path} transform={`translate(${x} ${y})scale(${y > 0 ? -size : size})`} />
  )
  const half = (turn: number): JSX.Element => (
    <g transform={`rotate(${turn})`}>
      {court && (
        <g class="court">
          <path d="M-23 0v-11q3-8 16-11H7q13 3 16 11V0z" />
          <path class="court-blue" d="M-9-21H9L5 0H-5z" />
          <path class="court-gold" d="M-14-19l5-2 4 21h-5zM14-19l-5-2-4 21h5zM0-11l3 4-3 4-3-4z" />
          <path class={`court-hair of-${rank}`} d={court.hair} />
          <path class="court-face" d="M-7.5-42h15v9q-1 8-7.5 9-6.5-1-7.5-9z" />
          <path fill="none" d="M-5.5-36h3m5 0h3M0-35v4m-2 3h4" />
          <path class={rank === 'J' ? 'court-blue' : 'court-gold'} d={court.hat} />
        </g>
      )}
      <text x="-35" y="-41" {...(rank === '10' && { textLength: 26, lengthAdjust: 'spacingAndGlyphs' })}>
        {rank}
      </text>
      {pip(-36, -27, 0.9)}
    </g>
  )
  return (
    <svg
      class={`playing-card suit-${suit}${sideways ? ' sideways' : ''}`}
      data-card={card}
      viewBox={sideways ? '-70 -50 140 100' : '-50 -70 100 140'}
      role="img"
      aria-label={cardName(card)}
    >
      <g transform={sideways ? 'rotate(90)' : undefined}>
        {court && <rect class="court-frame" x="-23" y="-62" width="46" height="124" rx="3" />}
        {half(0)}
        {half(180)}
        {rank === 'A' && pip(0, 0, 2.4)}
        {outer.flatMap((y) => [pip(-13, y, 0.95), pip(13, y, 0.95)])}
        {centre.map((y) => pip(0, y, 0.95))}
      </g>
    </svg>
  )
}

export function CardBack(): JSX.Element {
  return <span class="playing-card card-back" role="img" aria-label="A card, face down" />
}
