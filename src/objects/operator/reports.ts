import type { Page, PageQuery } from '../../protocol/common.ts'
import { pageOf } from '../../protocol/common.ts'
import type { Report } from '../../protocol/operator.ts'
import type { Database } from '../../runtime/database.ts'
import { Table } from '../../runtime/table.ts'

const TABLE = `
  CREATE TABLE reports (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, closed INTEGER NOT NULL, json TEXT NOT NULL);
  CREATE INDEX reports_by_state ON reports (closed, number)`

export type NewReport = Omit<Report, 'closed'>

type Row = { number: number; closed: number; json: string }

function reportOf({ closed, json }: Row): Report {
  const report: NewReport = JSON.parse(json)
  return { ...report, closed: closed === 1 }
}

export class Reports {
  readonly #table: Table

  constructor(database: Database) {
    this.#table = new Table(database, TABLE)
  }

  add(report: NewReport): void {
    this.#table.run('INSERT OR IGNORE INTO reports VALUES (NULL, ?, 0, ?)', report.id, JSON.stringify(report))
  }

  find(id: string): Report | null {
    const row = this.#table.first<Row>('SELECT * FROM reports WHERE id = ?', id)
    return row && reportOf(row)
  }

  setClosed(id: string, closed: boolean): void {
    this.#table.run('UPDATE reports SET closed = ? WHERE id = ?', Number(closed), id)
  }

  /** The open ones and then the closed, each newest first. */
  list({ cursor = `0_${Number.MAX_SAFE_INTEGER}`, limit }: PageQuery): Page<Report> {
    const [closed = 0, before = 0] = cursor.split('_').map(Number)
    const query = 'SELECT * FROM reports WHERE closed = ? AND number < ? ORDER BY number DESC LIMIT ?'
    const rows = this.#table.all<Row>(query, closed, before, limit + 1)
    if (closed === 0) rows.push(...this.#table.all<Row>(query, 1, Number.MAX_SAFE_INTEGER, limit + 1 - rows.length))
    return pageOf(rows, limit, reportOf, (row) => `${row.closed}_${row.number}`)
  }

  countOpen(): number {
    return this.#table.count('reports WHERE closed = 0')
  }
}
