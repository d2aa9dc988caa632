import { namesOf } from '../protocol/wording.ts'

type Seats = readonly { name: string | null }[]

// Unicode keeps these blocks for scripts that run from the right. The first is the right-to-left mark.
const RIGHT_TO_LEFT = /[\u200f\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u
const DIRECTION_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g

/** Fences off words that run from the right, so that they cannot turn the sentence around them, nor leave the fence. */
export function isolate(words: string): string {
  const bare = words.replace(DIRECTION_CONTROLS, '')
  return RIGHT_TO_LEFT.test(bare) ? `\u2068${bare}\u2069` : bare
}

/** Each seat's name for a person to read. People count seats from 1, where the API counts from 0. */
export function namesForPeople(seats: Seats): string[] {
  return namesOf(seats).map((shown, seat) => {
    const name = seats[seat]?.name
    if (shown === name) return isolate(shown)
    return name && shown.startsWith(name) ? `${isolate(name)} (seat ${seat + 1})` : `Seat ${seat + 1}`
  })
}

/** One of the API's sentences, such as an event's, with its names as `namesForPeople` has them, and its chat isolated. */
export function retold(sentence: string, seats: Seats): string {
  const forPeople = namesForPeople(seats)
  const names = new Map(namesOf(seats).map((name, seat) => [name, forPeople[seat] ?? name]))
  const writer = [...names.keys()].find((name) => sentence.startsWith(`${name} wrote: `))
  if (writer) return `${names.get(writer)} wrote: ${isolate(sentence.slice(`${writer} wrote: `.length))}`

  const longestFirst = [...names.keys()].sort((a, b) => b.length - a.length)
  const anyName = longestFirst.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|')
  // The odd pieces are names. The others may hold the name of someone who has left the match.
  const pieces = sentence.split(new RegExp(`(?<![\\p{L}\\p{N}])(${anyName})(?![\\p{L}\\p{N}])`, 'u'))
  return pieces.map((piece, index) => (index % 2 ? names.get(piece) : withStrangerIsolated(piece))).join('')
}

function withStrangerIsolated(piece: string): string {
  const characters = [...piece.replace(DIRECTION_CONTROLS, '')]
  const runsFromRight = characters.map((character) => RIGHT_TO_LEFT.test(character))
  const [start, end] = [runsFromRight.indexOf(true), runsFromRight.lastIndexOf(true) + 1]
  if (start < 0) return characters.join('')
  const part = (from: number, to?: number): string => characters.slice(from, to).join('')
  return part(0, start) + isolate(part(start, end)) + part(end)
}
