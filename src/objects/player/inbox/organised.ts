import { isOver } from '../../../match/state.ts'
import type { Page } from '../../../protocol/common.ts'
import { pageOf } from '../../../protocol/common.ts'
import type { OrganisedItem, OrganisedQuery } from '../../../protocol/lists.ts'
import type { MatchSummary } from '../../../protocol/matches.ts'
import type { Database } from '../../../runtime/database.ts'
import { Table } from '../../../runtime/table.ts'
import type { OrganiserUpdate } from '../../updates.ts'

const TABLE = `
  CREATE TABLE organised (
    is_over INTEGER NOT NULL,
    change INTEGER NOT NULL,
    match_id TEXT NOT NULL UNIQUE,
    revision INTEGER NOT NULL,
    heard INTEGER NOT NULL,
    json TEXT,
    PRIMARY KEY (is_over, change)
  ) WITHOUT ROWID;`

/** `json` is null once the match is deleted. Its row stays, so that a late update cannot bring it back. */
type Row = { is_over: number; change: number; json: string }

const COLUMNS = 'is_over, change, json'
const HAS_STATUS = "json IS NOT NULL AND (?1 IS NULL OR instr(?1, json ->> 'status'))"

function itemOf({ json, change }: Row): OrganisedItem {
  const summary: MatchSummary = JSON.parse(json)
  return { ...summary, change }
}

/** The matches that a player organises, as each last described itself. */
export class OrganisedMatches {
  readonly #table: Table

  constructor(database: Database) {
    this.#table = new Table(database, TABLE)
  }

  /** Gives the last event that had been heard of before, or null if the update brings nothing new. */
  receive({ match, revision, entry, recent }: OrganiserUpdate): number | null {
    const known = this.#find(match)
    const heard = known?.heard ?? 0
    if (known && (revision < known.revision || (revision === known.revision && recent.through <= heard))) return null
    const last = (over: number): string => `coalesce((SELECT max(change) FROM organised WHERE is_over = ${over}), 0)`
    this.#table.run(
      `INSERT OR REPLACE INTO organised VALUES (?, max(${last(0)}, ${last(1)}) + 1, ?, ?, ?, ?)`,
      Number(!entry || isOver(entry)),
      ...[match, revision, Math.max(heard, recent.through), entry && JSON.stringify(entry)],
    )
    return heard
  }

  /** For a match that has been deleted or lost. If it is restored, its next change lists it again. */
  drop(match: string): void {
    const known = this.#find(match)
    const recent = { through: 0, events: [], lateCall: null }
    if (known) this.receive({ match, revision: known.revision + 1, entry: null, recent })
  }

  /** Unfinished matches and then past ones, the latest change first; or with `since`, the earliest change first. */
  list({ status, since, cursor, limit }: OrganisedQuery): Page<OrganisedItem> {
    const [over = 0, from] = cursor?.split('_').map(Number) ?? []
    const section = (isPast: number, range: string): string =>
      `SELECT ${COLUMNS} FROM organised WHERE is_over = ${isPast} AND ${HAS_STATUS} AND ${range}`
    const read = (query: string, change: number, count: number): Row[] =>
      this.#table.all<Row>(`${query} LIMIT ?3`, status ?? null, change, count)
    const rows: Row[] = []
    if (since === undefined) {
      for (const isPast of [0, 1].filter((each) => each >= over)) {
        const before = (isPast === over ? from : undefined) ?? Number.MAX_SAFE_INTEGER
        rows.push(...read(`${section(isPast, 'change < ?2')} ORDER BY change DESC`, before, limit + 1 - rows.length))
      }
    } else {
      const both = [0, 1].map((isPast) => section(isPast, 'change > ?2')).join(' UNION ALL ')
      rows.push(...read(`${both} ORDER BY change`, Math.max(since, from ?? 0), limit + 1))
    }
    return pageOf(rows, limit, itemOf, (row) => `${row.is_over}_${row.change}`)
  }

  waiting(): string[] {
    const query = "SELECT match_id FROM organised WHERE is_over = 0 AND json ->> 'status' = 'waiting'"
    return this.#table.all<{ match_id: string }>(query).map(({ match_id }) => match_id)
  }

  countUnfinished(): number {
    return this.#table.count('organised WHERE is_over = 0')
  }

  /** In the order of their ids. */
  matchesAfter(id: string, withPast: boolean, most = -1): string[] {
    const query = `SELECT match_id FROM organised WHERE ${withPast ? 'json IS NOT NULL' : 'is_over = 0'} AND match_id > ?
      ORDER BY match_id LIMIT ?`
    return this.#table.all<{ match_id: string }>(query, id, most).map(({ match_id }) => match_id)
  }

  erase(): void {
    this.#table.drop()
  }

  #find(match: string): { revision: number; heard: number } | null {
    return this.#table.first('SELECT revision, heard FROM organised WHERE match_id = ?', match)
  }
}
