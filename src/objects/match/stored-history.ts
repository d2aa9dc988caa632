import type { History } from '../../match/advice.ts'
import { type RawPosition, Replayer } from '../../match/positions.ts'
import type { LoggedEvent, MatchState } from '../../match/state.ts'
import type { Database } from '../../runtime/database.ts'
import { CHECKPOINT_EVERY, eventsOf, type LogRow, type MatchStore, needsCheckpoint } from './match-store.ts'

const ROWS_PER_READ = 8

/** A match's past positions, from its log. */
export class StoredHistory implements History {
  readonly #database: Database
  readonly #store: MatchStore

  constructor(database: Database, store: MatchStore) {
    this.#database = database
    this.#store = store
  }

  events(after: number, through: number): LoggedEvent[] {
    return this.#store.events(after, through)
  }

  positions(match: MatchState, after: number, count: number): RawPosition[] {
    if (after >= match.lastEvent) return []
    const from = after + 1 - ((after + 1) % CHECKPOINT_EVERY)
    const found: RawPosition[] = []
    let replayer = from === 0 ? new Replayer(match) : null
    for (const row of this.#rowsFrom(from)) {
      replayer ??= new Replayer(match, JSON.parse(row.checkpoint ?? this.#addCheckpoints(match, row.last_seq)))
      for (const event of eventsOf(row)) {
        const position = replayer.play(event)
        if (position && position.seq > after) found.push(position)
        if (found.length === count) return found
      }
    }
    return found
  }

  /** The rows from the one that holds this event on, read as they are wanted. */
  *#rowsFrom(seq: number): Generator<LogRow> {
    for (let next = seq; ; ) {
      const rows = this.#database.all<LogRow>(
        'SELECT * FROM log WHERE last_seq >= ? ORDER BY last_seq LIMIT ?',
        next,
        ROWS_PER_READ,
      )
      yield* rows
      const last = rows[ROWS_PER_READ - 1]
      if (!last) return
      next = last.last_seq + 1
    }
  }

  /** 1.0.0 stored no checkpoints, so its rows get theirs when one is first wanted. Gives that of the row `wanted`. */
  #addCheckpoints(match: MatchState, wanted: number): string {
    const replayer = new Replayer(match)
    let result = ''
    for (const row of this.#rowsFrom(0)) {
      if (row.checkpoint !== null && row.last_seq > wanted) break
      const events = eventsOf(row)
      if (needsCheckpoint(events)) {
        const checkpoint = JSON.stringify(replayer.checkpoint)
        this.#database.run('UPDATE log SET checkpoint = ? WHERE last_seq = ?', checkpoint, row.last_seq)
        if (row.last_seq === wanted) result = checkpoint
      }
      for (const event of events) replayer.play(event)
    }
    return result
  }
}
