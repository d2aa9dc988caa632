import type { Seat } from '../../client/index.ts'
import { namesOf } from '../shell/words.ts'

/** Plain text sets a right-to-left name between these two marks. A page has `<bdi>` for that. */
const withoutIsolates = (text: string): string => text.replace(/[\u2068\u2069]/g, '')

/** Each seat's name. Those that read the same are told apart by their seats, which people count from 1. */
export function shownNames(seats: Seat[]): string[] {
  return namesOf(seats).map((written, seat) => {
    const name = withoutIsolates(written)
    return name === withoutIsolates(seats[seat]?.name ?? '') ? name : name.replace(/\d+(?=\)?$)/, String(seat + 1))
  })
}

/** What follows the name in one of the server's sentences, or null if it does not open with this seat's present name. */
export function deedIn(sentence: string, seats: Seat[], seat: number): string | null {
  const [text, name] = [withoutIsolates(sentence), withoutIsolates(namesOf(seats)[seat] ?? '')]
  return text.startsWith(`${name} `) ? text.slice(name.length) : null
}
