import type { Change } from '../../match/draft.ts'
import type { Happening, LoggedEvent, MatchState } from '../../match/state.ts'
import type { Database } from '../database.ts'
import type { KeyUse } from '../idempotency.ts'

type LogRow = { last_seq: number; version: number; at: number; happenings: string }

function eventsOf({ last_seq, version, at, happenings }: LogRow): LoggedEvent[] {
  const parsed: Happening[] = JSON.parse(happenings)
  return parsed.map((happening, index) => ({ seq: last_seq - parsed.length + index + 1, version, at, happening }))
}

/** One row of present state, one row of log for each change, and one receipt for each idempotency key. */
export class MatchStore {
  readonly #database: Database

  constructor(database: Database) {
    this.#database = database
  }

  load(): MatchState | null {
    return this.#database.exists ? (this.#database.allJson<MatchState>('SELECT json FROM state')[0] ?? null) : null
  }

  save({ match, events }: Change, use: KeyUse | null): void {
    this.#database.run('INSERT OR REPLACE INTO state VALUES (1, ?)', JSON.stringify(match))
    const last = events.at(-1)
    if (!last) return
    const happenings = JSON.stringify(events.map(({ happening }) => happening))
    this.#database.run('INSERT INTO log VALUES (?, ?, ?, ?)', last.seq, last.version, last.at, happenings)
    if (use) this.#database.run('INSERT INTO receipts VALUES (?, ?, ?)', use.key, use.fingerprint, last.seq)
  }

  /** The request that first used this key, and the events that it caused. */
  receipt(key: string): { fingerprint: string; events: LoggedEvent[] } | null {
    const row = this.#database.first<LogRow & { fingerprint: string }>(
      'SELECT * FROM receipts JOIN log USING (last_seq) WHERE key = ?',
      key,
    )
    return row && { fingerprint: row.fingerprint, events: eventsOf(row) }
  }

  /** Events after `after`, up to and including `through`. */
  events(after: number, through: number): LoggedEvent[] {
    if (after >= through) return []
    const rows = this.#database.all<LogRow>(
      `SELECT * FROM log WHERE last_seq > ?1
       AND last_seq <= coalesce((SELECT min(last_seq) FROM log WHERE last_seq >= ?2), ?2) ORDER BY last_seq`,
      after,
      through,
    )
    return rows.flatMap(eventsOf).filter(({ seq }) => seq > after && seq <= through)
  }
}
