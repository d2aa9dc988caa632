import type { Card } from '../cards/card.ts'
import type { Scene } from './game.ts'
import type { GameSpot, ViewersLayout } from './layout.ts'

const PAGE_WIDTH = 78

/** Fills lines of at most `width` columns with these words. */
export function wrap(words: readonly string[], width: number): string[] {
  const lines: string[] = []
  for (const word of words) {
    const line = lines.at(-1)
    if (line !== undefined && line.length + 1 + word.length <= width) lines[lines.length - 1] = `${line} ${word}`
    else lines.push(word)
  }
  return lines
}

/** A label, then cards, which run on under one another. */
export function cardLines(label: string, cards: readonly Card[]): string[] {
  const lines = cards.length > 0 ? wrap(cards, PAGE_WIDTH - label.length) : ['none']
  return lines.map((line, index) => (index === 0 ? label : ' '.repeat(label.length)) + line)
}

export function handLines(hand: readonly Card[] | null): string[] {
  return hand ? ['', ...cardLines('Your hand: ', hand)] : []
}

export interface Cell {
  title: string
  lines: string[]
}

/** Draws a grid around cells whose text is `width` columns wide. Each cell's title goes in the line above it. */
export function grid(rows: Cell[][], width: number): string[] {
  const rule = (title: string): string => (title ? `─ ${title} ` : '').padEnd(width + 2, '─')
  const drawn = rows.flatMap((cells, row) => {
    const [left, middle, right] = row === 0 ? ['┌', '┬', '┐'] : ['├', '┼', '┤']
    const height = Math.max(...cells.map((cell) => cell.lines.length))
    const text = Array.from({ length: height }, (_, line) =>
      cells.map((cell) => (cell.lines[line] ?? '').padEnd(width)),
    )
    return [
      left + cells.map((cell) => rule(cell.title)).join(middle) + right,
      ...text.map((parts) => `│ ${parts.join(' │ ')} │`),
    ]
  })
  return [...drawn, `└${(rows.at(-1) ?? []).map(() => rule('')).join('┴')}┘`]
}

function spotLines({ label, cards = [], faceDown = 0, spread = true, note }: GameSpot): string[] {
  const shown = [...(faceDown > 0 ? [`${faceDown} face down`] : []), ...(spread ? cards : cards.slice(-1))]
  return wrap([`${label}:`, ...(shown.length > 0 ? shown : ['none']), ...(note ? [`(${note})`] : [])], PAGE_WIDTH)
}

/** The drawing of a game that has none of its own. */
export function drawLayout(
  { grid, seatNotes, notes, hand }: ViewersLayout,
  { names, seat: viewer, turn }: Scene,
): string {
  const seatLine = (name: string, seat: number): string =>
    [`${seat === turn ? '>' : ' '} ${name}${seat === viewer ? ' (you)' : ''}`, seatNotes[seat] ?? []].flat().join(', ')
  return [
    ...notes,
    ...grid.flat().flatMap((spot) => (spot ? spotLines(spot) : [])),
    '',
    ...names.map(seatLine),
    ...handLines(hand),
  ].join('\n')
}
