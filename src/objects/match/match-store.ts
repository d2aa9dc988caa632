import type { NewMatch } from '../../match/create.ts'
import type { Change } from '../../match/draft.ts'
import { checkpointOf } from '../../match/positions.ts'
import type { LoggedEvent, MatchState, RawEvent } from '../../match/state.ts'
import { isoTime } from '../../protocol/durations.ts'
import type { Report } from '../../protocol/operator.ts'
import type { Database } from '../../runtime/database.ts'
import type { KeyUse } from '../../runtime/idempotency.ts'
import { Table } from '../../runtime/table.ts'
import type { PendingUpdates } from './outbox.ts'

const TABLES = `
  CREATE TABLE state (id INTEGER PRIMARY KEY CHECK (id = 1), json TEXT NOT NULL, debts TEXT NOT NULL, rematch_plan TEXT, searched_turn INTEGER);
  CREATE TABLE log (last_seq INTEGER PRIMARY KEY, version INTEGER NOT NULL, at INTEGER NOT NULL, happenings TEXT NOT NULL, checkpoint TEXT);
  CREATE TABLE receipts (key TEXT PRIMARY KEY, fingerprint TEXT NOT NULL, last_seq INTEGER NOT NULL) WITHOUT ROWID`
const REVOKED_TABLE = 'CREATE TABLE revoked_tokens (id TEXT PRIMARY KEY) WITHOUT ROWID'

export interface PendingRematch {
  founding: NewMatch
  /** The cancelled rematch that it follows. */
  replaces: string | null
  dueAt: number
}

export type LogRow = { last_seq: number; version: number; at: number; happenings: string; checkpoint: string | null }

// The row of log that holds every 32nd event also holds the game's state from just before that row. Any position is
// then a short replay away, however long the match, and no move writes another row.
export const CHECKPOINT_EVERY = 32

function needsCheckpoint(events: LoggedEvent[]): boolean {
  return events.some(({ seq }) => seq % CHECKPOINT_EVERY === 0)
}

export function eventsOf({ last_seq, version, at, happenings }: LogRow): LoggedEvent[] {
  const parsed: RawEvent[] = JSON.parse(happenings)
  return parsed.map((raw, index) => ({ seq: last_seq - parsed.length + index + 1, version, at, raw }))
}

/** One row of present state, one row of log for each change, and one receipt for each idempotency key. */
export class MatchStore {
  readonly #table: Table
  readonly #revoked: Table

  constructor(database: Database) {
    this.#table = new Table(database, TABLES)
    this.#revoked = new Table(database, REVOKED_TABLE)
  }

  load(): { match: MatchState; pending: PendingUpdates } | null {
    const row = this.#table.first<{ json: string; debts: string }>('SELECT json, debts FROM state')
    return row && { match: JSON.parse(row.json), pending: JSON.parse(row.debts) }
  }

  save(before: MatchState | null, { match, events }: Change, pending: PendingUpdates, use: KeyUse | null): void {
    this.#table.run(
      'INSERT INTO state (id, json, debts) VALUES (1, ?1, ?2) ON CONFLICT DO UPDATE SET json = ?1, debts = ?2',
      JSON.stringify(match),
      JSON.stringify(pending),
    )
    const last = events.at(-1)
    if (!last) return
    const happenings = JSON.stringify(events.map(({ raw }) => raw))
    const checkpoint = needsCheckpoint(events) ? JSON.stringify(checkpointOf(before)) : null
    this.#table.run('INSERT INTO log VALUES (?, ?, ?, ?, ?)', last.seq, last.version, last.at, happenings, checkpoint)
    if (use) this.#table.run('INSERT INTO receipts VALUES (?, ?, ?)', use.key, use.fingerprint, last.seq)
  }

  savePendingUpdates(pending: PendingUpdates): void {
    this.#table.run('UPDATE state SET debts = ?', JSON.stringify(pending))
  }

  /** Gives false if a search for this turn has been begun before. */
  claimSearch(turn: number): boolean {
    return (
      this.#table.first('UPDATE state SET searched_turn = ?1 WHERE searched_turn IS NOT ?1 RETURNING id', turn) !== null
    )
  }

  savePendingRematch(plan: PendingRematch): void {
    this.#table.run('UPDATE state SET rematch_plan = ?', JSON.stringify(plan))
  }

  pendingRematch(): PendingRematch | null {
    return (
      this.#table.allJson<PendingRematch>('SELECT rematch_plan AS json FROM state WHERE rematch_plan IS NOT NULL')[0] ??
      null
    )
  }

  /** Kept so that a socket or a webhook that was on its way when its token was revoked is refused. */
  noteRevoked(token: string): void {
    this.#revoked.run('INSERT OR IGNORE INTO revoked_tokens VALUES (?)', token)
  }

  isRevoked(token: string): boolean {
    return this.#revoked.count('revoked_tokens WHERE id = ?', token) > 0
  }

  /** The request that first used this key, and the events that it caused. */
  receipt(key: string): { fingerprint: string; events: LoggedEvent[] } | null {
    // Not a join, which SQLite would plan afresh for each key.
    const receipt = this.#table.first<{ fingerprint: string; last_seq: number }>(
      'SELECT fingerprint, last_seq FROM receipts WHERE key = ?',
      key,
    )
    const row = receipt && this.#table.first<LogRow>('SELECT * FROM log WHERE last_seq = ?', receipt.last_seq)
    return row && { fingerprint: receipt.fingerprint, events: eventsOf(row) }
  }

  /** A player's last `most` messages, oldest first. */
  messagesOf(player: string, most: number): Report['messages'] {
    const rows = this.#table.all<LogRow>(
      `SELECT * FROM log WHERE happenings ->> '$[0].type' = 'message.posted' AND happenings ->> '$[0].player' = ?
       ORDER BY last_seq DESC LIMIT ?`,
      ...[player, most],
    )
    return rows
      .reverse()
      .flatMap(eventsOf)
      .flatMap(({ seq, at, raw }) =>
        'text' in raw && typeof raw.text === 'string' ? { seq, at: isoTime(at), text: raw.text } : [],
      )
  }

  /** Up to `most` rows of the log, from the one that holds this event on. */
  rowsFrom(seq: number, most: number): LogRow[] {
    return this.#table.all('SELECT * FROM log WHERE last_seq >= ? ORDER BY last_seq LIMIT ?', seq, most)
  }

  /** Events after `after`, up to and including `through`. */
  events(after: number, through: number): LoggedEvent[] {
    if (after >= through) return []
    const rows = this.#table.all<LogRow>(
      `SELECT * FROM log WHERE last_seq > ?1
       AND last_seq <= coalesce((SELECT min(last_seq) FROM log WHERE last_seq >= ?2), ?2) ORDER BY last_seq`,
      after,
      through,
    )
    return rows.flatMap(eventsOf).filter(({ seq }) => seq > after && seq <= through)
  }
}
