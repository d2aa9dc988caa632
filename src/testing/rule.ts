import type { Game, Random } from '../games/game.ts'
import type { Played, Ply } from './random-play.ts'

export interface Statement {
  /** What every game must do. */
  rule: string
  /** How a game usually comes to break it, and the way out. */
  advice: string
}

/** One move of a random match, for a rule to look at. */
export interface Moment extends Ply {
  game: Game
  played: Played
  random: Random
}

export interface Rule extends Statement {
  /** Whether it is quick enough to ask of every move, and not only of a sample. */
  always?: boolean
  /** Says what it saw, if the rule is broken. */
  check(moment: Moment): string | null | undefined
}

/** The first fault that `faultOf` finds. */
export function firstFault<Item>(
  items: Iterable<Item>,
  faultOf: (item: Item) => string | null | undefined | false,
): string | null {
  for (const item of items) {
    const fault = faultOf(item)
    if (fault) return fault
  }
  return null
}

const MOST_SHOWN = 160

export function shown(value: unknown): string {
  const text = typeof value === 'number' ? String(value) : (JSON.stringify(value) ?? String(value))
  return text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}…` : text
}

/** Where two values first differ, in words. */
export function difference(first: unknown, second: unknown, path: string): string | null {
  if (first === second) return null
  if (typeof first !== 'object' || typeof second !== 'object' || !first || !second)
    return `${path} is ${shown(first)}, and then ${shown(second)}`
  const [left, right] = [new Map(Object.entries(first)), new Map(Object.entries(second))]
  // An event is easier to find by its type than by its place.
  const here = 'seq' in first && 'type' in first ? `${path}(${first.type})` : path
  return firstFault(new Set([...left.keys(), ...right.keys()]), (key) =>
    difference(left.get(key), right.get(key), Array.isArray(first) ? `${here}[${key}]` : `${here}.${key}`),
  )
}
