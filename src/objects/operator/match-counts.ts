import type { MatchStatus } from '../../protocol/matches.ts'
import type { Database } from '../../runtime/database.ts'
import { Table } from '../../runtime/table.ts'

const TABLES = `
  CREATE TABLE counted_matches (id TEXT PRIMARY KEY, status TEXT NOT NULL) WITHOUT ROWID;
  CREATE TABLE match_counts (id INTEGER PRIMARY KEY CHECK (id = 1), json TEXT NOT NULL)`

const STAGE: Record<MatchStatus, number> = { waiting: 0, active: 1, finished: 2, cancelled: 2 }

/** How many matches have each status. A status only moves on, so one that comes twice or late is not counted. */
export class MatchCounts {
  readonly #table: Table

  constructor(database: Database) {
    this.#table = new Table(database, TABLES)
  }

  note(match: string, status: MatchStatus): void {
    const known = this.#table.first<{ status: MatchStatus }>('SELECT status FROM counted_matches WHERE id = ?', match)
    if (known && STAGE[known.status] >= STAGE[status]) return
    const counts = this.all()
    counts[status] += 1
    if (known) counts[known.status] -= 1
    this.#table.run('INSERT OR REPLACE INTO counted_matches VALUES (?, ?)', match, status)
    this.#table.run('INSERT OR REPLACE INTO match_counts VALUES (1, ?)', JSON.stringify(counts))
  }

  all(): Record<MatchStatus, number> {
    const [counts] = this.#table.allJson<Record<MatchStatus, number>>('SELECT json FROM match_counts')
    return counts ?? { waiting: 0, active: 0, finished: 0, cancelled: 0 }
  }
}
