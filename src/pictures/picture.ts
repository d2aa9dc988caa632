import { HAND } from '../games/layout.ts'
import type { Layout, LayoutSeat, Spot } from '../protocol/layout.ts'
import { CARD } from './cards.ts'
import { type Line, linesOf } from './rows.ts'
import { drawHand, drawPile } from './spot.ts'
import { COLOUR, element, escaped, placed } from './svg.ts'
import { line, wrapped } from './text.ts'

// A phone's chat shows this at a little under half its size, so no text is set much below 22.
const WIDTH = 720
const MARGIN = 16
const INNER = WIDTH - 2 * MARGIN
const GAP = 10
const LINE = 27
const FONTS = "'DejaVu Sans Condensed','Helvetica Neue',Arial,sans-serif"

/** A strip of the picture, drawn from its own top left corner. */
interface Band {
  height: number
  markup: string
}

function seatBand(seats: LayoutSeat[], across: number): Band {
  const width = (INNER - (across - 1) * GAP) / across
  const height = seats.some(({ note }) => note) ? 72 : 46
  const plates = seats.map(({ name, note, toMove }, index) => {
    const text = { x: 12, room: width - 24, fill: toMove ? COLOUR.ink : COLOUR.onFelt, anchor: 'start' } as const
    return placed(
      index * (width + GAP),
      0,
      1,
      element('rect', { width, height, rx: 12, fill: toMove ? COLOUR.gold : COLOUR.shade }),
      toMove ? element('path', { d: `M${Math.round(width / 2) - 10} ${height - 1}h20l-10 9z`, fill: COLOUR.gold }) : '',
      line(name, { ...text, y: 32, size: 28 }),
      note ? line(note, { ...text, y: 60, size: 22 }) : '',
    )
  })
  return { height: height + GAP, markup: plates.join('') }
}

function seatBands(seats: LayoutSeat[]): Band[] {
  const across = seats.length <= 2 || seats.length === 4 ? 2 : 3
  return Array.from({ length: Math.ceil(seats.length / across) }, (_, row) =>
    seatBand(seats.slice(row * across, (row + 1) * across), across),
  )
}

function lineBand({ scale, cells }: Line): Band {
  const foot = 6 + CARD.height * scale
  const drawn = cells.map(({ spot, x, room }) => {
    return [
      placed(x, 6 + (CARD.height * scale) / 2, scale, drawPile(spot, room / scale)),
      line(spot.label, { x, y: foot + 25, size: 24, room, fill: COLOUR.onFelt }),
      spot.note ? line(spot.note, { x, y: foot + 48, size: 20, room, fill: COLOUR.quiet }) : '',
    ].join('')
  })
  return { height: foot + (cells.some(({ spot }) => spot.note) ? 58 : 35), markup: drawn.join('') }
}

function textBand(text: string, size: number): Band {
  return { height: LINE, markup: line(text, { x: INNER / 2, y: 21, size, room: INNER, fill: COLOUR.onFelt }) }
}

function handBands(hand: Spot): Band[] {
  const rows = drawHand(hand, INNER).map((row) => ({
    height: CARD.height + GAP,
    markup: placed(INNER / 2, CARD.height / 2 + 6, 1, row),
  }))
  return [...rows, textBand(hand.label, 24)]
}

function titleOf({ seats }: Layout): string {
  return seats.map(({ name, toMove }) => (toMove ? `${name} (to move)` : name)).join(', ')
}

/** Colours are flat, since shading would make a PNG several times larger. */
export function svgOf(layout: Layout): string {
  const { spots, seats, notes } = layout
  const onTable = spots.filter(({ id }) => id !== HAND)
  const bands = [
    ...seatBands(seats),
    ...linesOf(onTable, INNER).map(lineBand),
    ...spots.filter(({ id }) => id === HAND).flatMap(handBands),
    { height: 6, markup: '' },
    ...notes.flatMap((note) => wrapped(note, 21, INNER)).map((text) => textBand(text, 21)),
  ]
  let top = MARGIN
  const drawn = bands.map(({ height, markup }) => {
    top += height
    return placed(MARGIN, top - height, 1, markup)
  })
  const size = { width: WIDTH, height: Math.ceil(top + MARGIN) }
  const root = { xmlns: 'http://www.w3.org/2000/svg', ...size, viewBox: `0 0 ${size.width} ${size.height}` }
  return element(
    'svg',
    { ...root, role: 'img', 'font-family': FONTS, 'font-weight': 700 },
    element('title', {}, escaped(titleOf(layout))),
    // Past the edges, so that no pixel is left half clear at any scale.
    element('rect', { width: WIDTH + MARGIN, height: size.height + MARGIN, fill: COLOUR.felt }),
    ...drawn,
  )
}
