import { type Card, colourOf } from '../cards/card.ts'
import { cornerOf, faceOf } from '../cards/face.ts'
import { COLOUR, element, markupOf } from './svg.ts'

export const CARD = { width: 100, height: 140 }
/** How much of a card must show for its corner to be read. */
export const CORNER = 32

const OUTLINE = { x: -50, y: -70, ...CARD, rx: 8 }
const PAPER = element('rect', { ...OUTLINE, fill: COLOUR.paper, stroke: '#55605a', 'stroke-width': 1.5 })

// Lines at 45 degrees, from edge to edge of a panel that is 84 by 124.
const LATTICE = Array.from({ length: 15 }, (_, index) => {
  const sum = 13 * (index + 1)
  const [x1, x2] = [Math.max(0, sum - 124), Math.min(84, sum)]
  const [y1, y2] = [sum - x1 - 62, sum - x2 - 62]
  return `M${x1 - 42} ${y1}L${x2 - 42} ${y2}M${42 - x1} ${y1}L${42 - x2} ${y2}`
}).join('')

export const VACANCY = element('rect', { ...OUTLINE, fill: COLOUR.shade, stroke: COLOUR.edge, 'stroke-width': 2 })

/** `showing` is how much of the card's width the next one leaves to be seen. */
export function faceUp(card: Card, showing: number): string {
  if (showing < CORNER) return PAPER
  const shapes = showing > CORNER ? faceOf(card) : cornerOf(card)
  const ink = { fill: colourOf(card) === 'red' ? COLOUR.red : COLOUR.ink, 'font-size': 30, 'text-anchor': 'middle' }
  return PAPER + element('g', ink, ...shapes.map(markupOf))
}

export function faceDown(count: number): string {
  const back = [
    PAPER,
    element('rect', { x: -42, y: -62, width: 84, height: 124, fill: COLOUR.back }),
    element('path', { d: LATTICE, stroke: '#b96f74', 'stroke-width': 1.2 }),
  ]
  const number = [
    element('circle', { r: 27, fill: COLOUR.paper }),
    element(
      'text',
      { y: count > 99 ? 8 : 11, fill: COLOUR.ink, 'font-size': count > 99 ? 23 : 30, 'text-anchor': 'middle' },
      String(count),
    ),
  ]
  return [...back, ...(count > 1 ? number : [])].join('')
}
