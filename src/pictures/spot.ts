import type { Card } from '../cards/card.ts'
import type { Spot } from '../protocol/layout.ts'
import { CARD, CORNER, faceDown, faceUp, VACANCY } from './cards.ts'
import { placed } from './svg.ts'

const SLIVER = 7
/** How much of the face-down cards must show for their number to be read. */
const COUNT = 82

/** How far each card lies from the next, in a fan that may be `spare` wider than one card. */
function stepsOf(count: number, spare: number, widest: number): number[] {
  const gaps = count - 1
  if (gaps * CORNER <= spare + 1) return Array(gaps).fill(Math.max(CORNER, Math.min(widest, spare / gaps)))
  // As on the web table, a long pile shows its bottom card and its top one.
  const first = Math.min(CORNER, spare)
  return [first, ...Array(gaps - 1).fill(Math.min(SLIVER, (spare - first) / (gaps - 1)))]
}

/** Cards from left to right, round the origin. A `null` stands for all those that are face down. */
function fan(cards: (Card | null)[], hidden: number, room: number, widest: number): string {
  const spare = Math.max(0, room - CARD.width)
  const [first, ...rest] = cards
  const lead = first === null && rest.length > 0 ? [Math.min(COUNT, spare)] : []
  const steps = [...lead, ...stepsOf(cards.length - lead.length, spare - (lead[0] ?? 0), widest)]
  let x = -steps.reduce((sum, step) => sum + step, 0) / 2
  const drawn = cards.map((card, index) => {
    x += steps[index - 1] ?? 0
    return placed(x, 0, 1, card ? faceUp(card, steps[index] ?? CARD.width) : faceDown(hidden))
  })
  return drawn.join('')
}

/** The width at which each of a pile's cards can be read. */
export function widthOfPile({ cards, faceDown: hidden, spread }: Spot): number {
  const faces = spread ? cards.length : Math.min(1, cards.length)
  return CARD.width + (faces > 0 ? (faces - 1) * CORNER + (hidden > 0 ? COUNT : 0) : 0)
}

/** Round the origin, in a card's units. */
export function drawPile({ cards, faceDown: hidden, spread }: Spot, room: number): string {
  const shown = [...(hidden > 0 ? [null] : []), ...(spread ? cards : cards.slice(-1))]
  return shown.length === 0 ? VACANCY : fan(shown, hidden, room, CORNER)
}

/** Every card of a hand can be read, so a long one takes several rows. */
export function drawHand({ cards }: Spot, room: number): string[] {
  if (cards.length === 0) return [VACANCY]
  const most = Math.floor((room - CARD.width) / CORNER) + 1
  const perRow = Math.ceil(cards.length / Math.ceil(cards.length / most))
  return Array.from({ length: Math.ceil(cards.length / perRow) }, (_, row) =>
    fan(cards.slice(row * perRow, (row + 1) * perRow), 0, room, CARD.width + 6),
  )
}
