import type { Spot } from '../protocol/layout.ts'
import { CARD } from './cards.ts'
import { widthOfPile } from './spot.ts'

const GAP = 10
const [LARGEST, ROOMY, SMALLEST] = [0.95, 0.75, 0.6]
/** A row of up to this many piles may be part of a shape, so it shrinks as far as it can before it wraps. */
const FEW = 3
const MOST_IN_LINE = 6

/** Piles side by side, each with the place of its middle and the width that it may take. */
export interface Line {
  scale: number
  cells: { spot: Spot; x: number; room: number }[]
}

const sum = (widths: number[]): number => widths.reduce((total, width) => total + width, 0)
const hasGap = (row: Spot[]): boolean => row.some(({ column }, index) => column !== index)

function inColumns(row: Spot[], cell: number): Line {
  const room = cell - GAP
  return {
    scale: Math.min(LARGEST, room / CARD.width),
    cells: row.map((spot) => ({ spot, x: (spot.column + 0.5) * cell, room })),
  }
}

/** The piles share the width evenly, but a long one takes what the others can spare. */
function shared(row: Spot[], width: number): Line {
  const scale = Math.max(SMALLEST, Math.min(LARGEST, (width - row.length * GAP) / sum(row.map(widthOfPile))))
  const needs = row.map((spot) => Math.min(width, widthOfPile(spot) * scale + GAP))
  const atLeast = (least: number): number[] => needs.map((need) => Math.max(need, least))
  let least = width / Math.max(FEW, row.length)
  while (least > 0 && sum(atLeast(least)) > width + 1) least--
  const cells = atLeast(least)
  const left = (width - sum(cells)) / 2
  return {
    scale,
    cells: row.map((spot, index) => {
      const cell = cells[index] ?? 0
      return { spot, x: left + sum(cells.slice(0, index)) + cell / 2, room: cell - GAP }
    }),
  }
}

function wrapped(row: Spot[], width: number): Spot[][] {
  const scale = row.length > FEW ? ROOMY : SMALLEST
  const lines: Spot[][] = []
  for (const spot of row) {
    const line = lines.at(-1)
    const fits =
      line && line.length < MOST_IN_LINE && sum([...line, spot].map((pile) => widthOfPile(pile) * scale + GAP)) < width
    if (fits) line.push(spot)
    else lines.push([spot])
  }
  return lines
}

/** A row with a gap keeps to the layout's columns. Any other is centred, and may go on in another line. */
export function linesOf(spots: Spot[], width: number): Line[] {
  const rows = [...Map.groupBy(spots, ({ row }) => row).values()]
  const unwrapped = rows.filter((row) => hasGap(row) || row.length <= MOST_IN_LINE)
  const columns = Math.max(FEW, ...unwrapped.flat().map(({ column }) => column + 1))
  return rows.flatMap((row) =>
    hasGap(row) ? inColumns(row, width / columns) : wrapped(row, width).map((line) => shared(line, width)),
  )
}
