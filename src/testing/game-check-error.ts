import { wrap } from '../games/drawing.ts'
import type { Game } from '../games/game.ts'
import { faultyGameOf } from '../games/game-fault.ts'
import type { Statement } from './rule.ts'

/** What sets a position up again. It is the deal of a practice match, or of the engine, with this seed. */
export interface Trail {
  seed: string
  seats: number
  options: object
  /** In notation, from the deal on. The last is the one at which the rule was broken. */
  moves: string[]
}

const MOST_MOVES_SHOWN = 200
const WIDTH = 100

function trailLines({ seed, seats, options, moves }: Trail): string[] {
  const skipped = moves.length > MOST_MOVES_SHOWN ? ` (the last ${MOST_MOVES_SHOWN} of the error’s trail.moves)` : ''
  const list = moves.slice(-MOST_MOVES_SHOWN).map((move, index, all) => (index < all.length - 1 ? `${move},` : move))
  return [
    `Seed: ${JSON.stringify(seed)}, with ${seats} seats and the options ${JSON.stringify(options)}`,
    moves.length > 0 ? `Moves${skipped}:` : 'Moves: none yet.',
    ...wrap(list, WIDTH).map((line) => `  ${line}`),
    `To check this match alone: checkGame(game, { seed: ${JSON.stringify(seed)} })`,
  ]
}

/** A rule that a game has broken, and how to get there. */
export class GameCheckError extends Error {
  override readonly name = 'GameCheckError'
  readonly rule: string
  /** Null for a fault that needs no match to show. */
  readonly trail: Trail | null

  constructor(game: Game, { rule, advice }: Statement, seen: string, trail: Trail | null, cause?: unknown) {
    const lines = [`${game.name} breaks a rule: ${rule}`, `Seen: ${seen}`, `To mend it: ${advice}`]
    super([...lines, ...(trail ? trailLines(trail) : [])].join('\n'), cause === undefined ? {} : { cause })
    this.rule = rule
    this.trail = trail
  }
}

const NEVER_THROWS: Statement = {
  rule: 'No function throws, or gives what a server would turn down.',
  advice:
    'The error’s cause has the stack, and `tsc` finds a value of the wrong shape. A move is refused by check, not by throwing.',
}

/** For the faults that a server finds by itself, by the member that it blames. */
const ADVICE: Record<string, string> = {
  turn: 'Whenever another seat is to move, have apply raise the turn’s number by one.',
  isFinal: 'Have isFinal give true for each move that ends the turn, or turns up a card.',
  events: 'Make the event with defineEvent, and list it in the game’s `events`.',
}

const PURE: Statement = {
  rule: 'No function changes its arguments.',
  advice: 'Make a new state, with { ...state }, list.with() and withoutCard(), or begin with structuredClone(state).',
}

/** States are frozen while they are checked, so a function that changes one throws. */
export function failureOf(game: Game, error: unknown, trail: Trail | null): GameCheckError {
  if (error instanceof GameCheckError) return error
  const seen = error instanceof Error ? error.message : String(error)
  const changesArgument = /read.only|not extensible|Cannot delete property/.test(seen)
  const advice = ADVICE[faultyGameOf(error)?.split(' ').at(-1) ?? ''] ?? NEVER_THROWS.advice
  return new GameCheckError(game, changesArgument ? PURE : { ...NEVER_THROWS, advice }, seen, trail, error)
}
