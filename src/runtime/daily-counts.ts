import { DAY, secondsToMidnight } from '../protocol/durations.ts'
import { type Refusal, refuse } from '../protocol/refusal.ts'
import type { Database } from './database.ts'
import { Table } from './table.ts'

const TABLE = 'CREATE TABLE tally (kind TEXT PRIMARY KEY, day INTEGER NOT NULL, count INTEGER NOT NULL) WITHOUT ROWID'

export function dayOf(now: number): number {
  return Math.floor(now / DAY)
}

export function allowanceUsed(allowance: number, things: string, now: number): Refusal {
  const retryAfter = secondsToMidnight(now)
  return refuse(
    'rate-limited',
    `The allowance of ${allowance} ${things} a day is used up. It starts afresh at midnight UTC.`,
    { retryAfter },
  )
}

/** How much of each daily allowance has been used today. An object has one of these. */
export class DailyCounts {
  readonly #table: Table

  constructor(database: Database) {
    this.#table = new Table(database, TABLE)
  }

  /** Gives today's total. */
  add(kind: string, count: number, now: number): number {
    const total = this.used(kind, now) + count
    this.#table.run('INSERT OR REPLACE INTO tally VALUES (?, ?, ?)', kind, dayOf(now), total)
    return total
  }

  /** Uses one, if there is one left. */
  take(things: string, allowance: number, now: number): Refusal | null {
    if (allowance === Infinity) return null
    if (this.used(things, now) >= allowance) return allowanceUsed(allowance, things, now)
    this.add(things, 1, now)
    return null
  }

  used(kind: string, now: number): number {
    return (
      this.#table.first<{ count: number }>('SELECT count FROM tally WHERE kind = ? AND day = ?', kind, dayOf(now))
        ?.count ?? 0
    )
  }

  erase(): void {
    this.#table.drop()
  }
}
