import type { Seat } from '../../client/index.ts'
import { namesOf } from '../shell/words.ts'

/** Each seat's name, for a page, where `<bdi>` does the work of the marks that `isolate` adds. */
export function shownNames(seats: Seat[]): string[] {
  return namesOf(seats).map((name) => name.replace(/[\u2068\u2069]/g, ''))
}

/** What follows the name in one of the server's sentences, or null if it does not open with this seat's present name. */
export function deedIn(sentence: string, seats: Seat[], seat: number): string | null {
  const name = namesOf(seats)[seat] ?? ''
  return sentence.startsWith(`${name} `) ? sentence.slice(name.length) : null
}
