import type { Layout, LayoutSeat } from '../protocol/layout.ts'
import { LETTERS } from './font/letters.ts'

const LACKING = new RegExp(`[^${LETTERS}]`, 'gu')

/** A styled letter, such as a full-width one, becomes the plain one. What is still lacking is left out. */
function lettered(text: string): string {
  return text.replace(LACKING, (character) => character.normalize('NFKC').replace(LACKING, '')).trim()
}

/** A name can lose an emoji, but with a letter missing it would be someone else's. */
function isLegible(name: string): boolean {
  const losesLetter = name.match(LACKING)?.some((character) => /\p{L}/u.test(character) && !lettered(character))
  return !losesLetter && lettered(name) !== ''
}

const standIn = ({ seat }: LayoutSeat): string => `Player ${seat + 1}`

/** The layout in only the characters that a PNG's font has, since any other would be drawn as an empty box. */
export function inOwnFont(layout: Layout): Layout {
  // Longest first, since one name may be part of another.
  const illegible = layout.seats.filter(({ name }) => !isLegible(name)).sort((a, b) => b.name.length - a.name.length)
  const reworded = (text: string): string =>
    lettered(illegible.reduce((words, seat) => words.replaceAll(seat.name, standIn(seat)), text))
  return {
    ...layout,
    spots: layout.spots.map((spot) => ({
      ...spot,
      label: reworded(spot.label),
      note: spot.note && reworded(spot.note),
    })),
    seats: layout.seats.map((seat) => ({
      ...seat,
      name: illegible.includes(seat) ? standIn(seat) : lettered(seat.name),
      note: seat.note && reworded(seat.note),
    })),
    notes: layout.notes.map(reworded),
  }
}
