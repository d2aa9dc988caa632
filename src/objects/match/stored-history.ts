import type { Game } from '../../games/game.ts'
import type { History } from '../../match/advice.ts'
import { type Checkpoint, type RawPosition, Replayer } from '../../match/positions.ts'
import type { LoggedEvent, MatchState } from '../../match/state.ts'
import { CHECKPOINT_EVERY, eventsOf, type LogRow, type MatchStore } from './match-store.ts'

const ROWS_PER_READ = 8
const AFTERWARDS = ['match.finished', 'message.posted', 'rematch.offered']

function checkpointIn({ checkpoint, last_seq }: LogRow): Checkpoint {
  if (checkpoint === null) throw new Error(`The log has no checkpoint at event ${last_seq}.`)
  return JSON.parse(checkpoint)
}

/** A match's past positions, from its log. */
export class StoredHistory implements History {
  readonly #store: MatchStore

  constructor(store: MatchStore) {
    this.#store = store
  }

  events(after: number, through: number): LoggedEvent[] {
    return this.#store.events(after, through)
  }

  positions(game: Game, match: MatchState, after: number, count: number): RawPosition[] {
    if (after >= match.lastEvent) return []
    const from = after + 1 - ((after + 1) % CHECKPOINT_EVERY)
    const found: RawPosition[] = []
    let replayer = from === 0 ? new Replayer(game, match) : null
    for (const row of this.#rowsFrom(from)) {
      replayer ??= new Replayer(game, match, checkpointIn(row))
      for (const event of eventsOf(row)) {
        const position = replayer.play(event)
        if (position && position.seq > after) found.push(position)
        if (found.length === count) return found
      }
    }
    return found
  }

  /** Whether the match stands as it did at this event. A position cannot tell, since a resignation makes none. */
  isPresent(match: MatchState, at: number): boolean {
    const isLastWord = ({ version, raw }: LoggedEvent): boolean =>
      version === match.version && AFTERWARDS.includes(raw.type)
    return at === match.lastEvent || (at > 0 && this.events(at - 1, at).some(isLastWord))
  }

  /** The last position at or before an event. Null before the first deal. */
  positionAt(game: Game, match: MatchState, at: number): RawPosition | null {
    const from = at - (at % CHECKPOINT_EVERY)
    let replayer = from === 0 ? new Replayer(game, match) : null
    let last: RawPosition | null = null
    for (const row of this.#rowsFrom(from)) {
      replayer ??= new Replayer(game, match, checkpointIn(row))
      for (const event of eventsOf(row)) if (event.seq <= at) last = replayer.play(event) ?? last
      if (row.last_seq >= at) break
    }
    return last ?? replayer?.standing(at) ?? null
  }

  /** The rows from the one that holds this event on, read as they are wanted. */
  *#rowsFrom(seq: number): Generator<LogRow> {
    for (let next = seq; ; ) {
      const rows = this.#store.rowsFrom(next, ROWS_PER_READ)
      yield* rows
      const last = rows[ROWS_PER_READ - 1]
      if (!last) return
      next = last.last_seq + 1
    }
  }
}
