import { isOver } from '../../../match/state.ts'
import type { InboxQuery } from '../../../protocol/lists.ts'
import { statusSchema } from '../../../protocol/matches.ts'
import type { Table } from '../../../runtime/table.ts'

// Unfinished matches are few and change often; past ones are many and seldom change. Each has a table, stored in the
// order in which it is read, so neither needs an index for that, which would cost a row at every turn.
export const OPEN = 'open_matches'
export const PAST = 'past_matches'

export const INBOX_TABLES = `
  CREATE TABLE ${OPEN} (
    change INTEGER NOT NULL,
    match_id TEXT NOT NULL,
    revision INTEGER NOT NULL,
    status TEXT NOT NULL,
    urgency INTEGER NOT NULL,
    place INTEGER NOT NULL,
    heard INTEGER NOT NULL,
    late_call INTEGER NOT NULL,
    json TEXT,
    recent_turns TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (urgency, change)
  ) WITHOUT ROWID;
  CREATE TABLE ${PAST} (
    change INTEGER PRIMARY KEY,
    match_id TEXT NOT NULL UNIQUE,
    revision INTEGER NOT NULL,
    status TEXT NOT NULL,
    urgency INTEGER NOT NULL,
    place INTEGER NOT NULL,
    heard INTEGER NOT NULL,
    late_call INTEGER NOT NULL,
    json TEXT,
    recent_turns TEXT NOT NULL DEFAULT ''
  )`

export const URGENCY = { yourTurn: 0, invited: 1, open: 2, past: 3 } as const

// A few rows are cheap to scan and to sort, and each index writes a row at every turn. So only a player with this many
// unfinished matches gets indexes: one to find a match, and one for their own turns, which go by deadline.
const CROWDED = 64
const INDEXES = `CREATE UNIQUE INDEX IF NOT EXISTS open_by_match ON ${OPEN} (match_id);
  CREATE INDEX IF NOT EXISTS turns_by_deadline ON ${OPEN} (urgency, place, change) WHERE urgency = ${URGENCY.yourTurn}`

/** Where a match stands in the inbox. `place` orders those of one urgency. */
export type Place = { urgency: number; place: number; change: number }
/** `json` is null once the player has left the match. */
export type Row = Place & { match_id: string; json: string | null }

type Newest = { change: number; recent_turns: string }

/** The rows of one urgency. */
interface Section {
  urgency: number
  rows: string
}

const COLUMNS = 'urgency, place, change, match_id, json'
const SECTIONS: Section[] = Object.values(URGENCY).map((urgency) => ({
  urgency,
  rows: `${urgency === URGENCY.past ? PAST : OPEN} WHERE urgency = ${urgency}`,
}))

const OTHER_SEATS = "json_remove(json -> '$.summary.seats', '$[' || (json ->> 'seat') || ']')"
const FILTERS = `(?1 IS NULL OR json ->> '$.summary.game' = ?1)
  AND (?2 IS NULL OR instr(${OTHER_SEATS}, '"player":' || json_quote(?2)))`

/** Call it as matches are added. It gives a crowded inbox its indexes, which are then kept. */
export function indexIfCrowded(execute: (query: string) => unknown[]): void {
  if (execute(`SELECT 1 FROM ${OPEN} LIMIT 1 OFFSET ${CROWDED - 1}`).length > 0) execute(INDEXES)
}

export function formatCursor({ urgency, place, change }: Place): string {
  return `${urgency}_${place}_${change}`
}

function parseCursor(cursor = '-1_0_0'): Place {
  const [urgency = 0, place = 0, change = 0] = cursor.split('_').map(Number)
  return { urgency, place, change }
}

function sectionsFor({ status, turn }: InboxQuery): Section[] {
  const statuses = statusSchema.options.filter((each) => status?.split(',').includes(each) ?? true)
  const wanted = `status IN (${statuses.map((each) => `'${each}'`)}) AND ${FILTERS}`
  return SECTIONS.filter(({ urgency }) => !turn || urgency === URGENCY.yourTurn)
    .filter(({ urgency }) => statuses.some((each) => isOver({ status: each }) === (urgency === URGENCY.past)))
    .map(({ urgency, rows }) => ({ urgency, rows: `${rows} AND ${wanted}` }))
}

/** Reads the inbox in its two orders, touching little more than the rows that it gives. */
export class InboxPages {
  readonly #table: Table

  constructor(table: Table) {
    this.#table = table
  }

  /** The first `count` rows that answer a query. */
  find(query: InboxQuery, count: number): Row[] {
    const sections = sectionsFor(query)
    const filters = [query.game ?? null, query.opponent ?? null]
    const from = parseCursor(query.cursor)
    if (query.since !== undefined) return this.#byChange(sections, filters, Math.max(query.since, from.change), count)
    const rows: Row[] = []
    for (const section of sections) {
      if (section.urgency >= from.urgency && rows.length < count)
        rows.push(...this.#byPlace(section, filters, from, count - rows.length))
    }
    return rows
  }

  /** Every row that has changed, those of matches that the player has left included. */
  changedSince(since: number, count: number): Row[] {
    return this.#byChange(SECTIONS, [null, null], since, count)
  }

  /** The row that changed last. It carries the player's recent turns in all their matches, so that those need no row. */
  newest(): Newest {
    const lasts = SECTIONS.map(
      ({ rows }) => `SELECT * FROM (SELECT change, recent_turns FROM ${rows} ORDER BY change DESC LIMIT 1)`,
    )
    return this.#table
      .all<Newest>(lasts.join(' UNION ALL '))
      .reduce((a, b) => (b.change > a.change ? b : a), { change: 0, recent_turns: '' })
  }

  #byPlace({ urgency, rows }: Section, filters: SqlStorageValue[], from: Place, count: number): Row[] {
    if (urgency === URGENCY.yourTurn) {
      const after = urgency === from.urgency ? [from.place, from.change] : [0, 0]
      return this.#table.all<Row>(
        `SELECT ${COLUMNS} FROM ${rows} AND (place, change) > (?3, ?4) ORDER BY place, change LIMIT ?5`,
        ...[...filters, ...after, count],
      )
    }
    return this.#table.all<Row>(
      `SELECT ${COLUMNS} FROM ${rows} AND change < ?3 ORDER BY change DESC LIMIT ?4`,
      ...filters,
      urgency === from.urgency ? from.change : Number.MAX_SAFE_INTEGER,
      count,
    )
  }

  #byChange(sections: Section[], filters: SqlStorageValue[], since: number, count: number): Row[] {
    if (sections.length === 0) return []
    const selects = sections.map(({ rows }) => `SELECT ${COLUMNS} FROM ${rows} AND change > ?3`)
    return this.#table.all<Row>(`${selects.join(' UNION ALL ')} ORDER BY change LIMIT ?4`, ...filters, since, count)
  }
}
