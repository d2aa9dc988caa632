import { type Endpoint, HEALTHY, type Target } from '../../notifications/endpoint.ts'
import type { Database } from '../../runtime/database.ts'
import { Table } from '../../runtime/table.ts'
import type { DeliveryLog } from './delivery-log.ts'

const TABLE = 'CREATE TABLE endpoints (id TEXT PRIMARY KEY, json TEXT NOT NULL) WITHOUT ROWID'

/** An object's endpoints. They are asked for several times a move, so they are read once and kept in memory. */
export class EndpointStore {
  readonly #database: Database
  readonly #table: Table
  readonly #log: DeliveryLog
  #cached: Endpoint[] | null = null

  constructor(database: Database, log: DeliveryLog) {
    this.#database = database
    this.#table = new Table(database, TABLE)
    this.#log = log
    database.onForget(() => {
      this.#cached = null
    })
  }

  all(): readonly Endpoint[] {
    this.#cached ??= this.#table.allJson('SELECT json FROM endpoints')
    return this.#cached
  }

  find(id: string): Endpoint | null {
    return this.all().find((endpoint) => endpoint.id === id) ?? null
  }

  add<Kind extends Target>(target: Kind): Endpoint<Kind> {
    const range = 1 + Math.max(0, ...this.all().map(({ log }) => log.range))
    const endpoint = { ...target, health: HEALTHY, waiting: [], log: { range, last: 0, lastAt: 0, prunedThrough: 0 } }
    this.save(endpoint)
    return endpoint
  }

  save(endpoint: Endpoint): void {
    const others = this.all().filter(({ id }) => id !== endpoint.id)
    this.#table.run('INSERT OR REPLACE INTO endpoints VALUES (?, ?)', endpoint.id, JSON.stringify(endpoint))
    this.#cached = [...others, endpoint].sort((a, b) => a.log.range - b.log.range)
  }

  /** Their queues and logs go with them. */
  removeWhere(isDoomed: (endpoint: Endpoint) => boolean): void {
    for (const endpoint of this.all().filter(isDoomed)) {
      this.#database.transaction(() => {
        this.#log.clear(endpoint)
        this.#table.run('DELETE FROM endpoints WHERE id = ?', endpoint.id)
      })
      this.#cached = this.all().filter(({ id }) => id !== endpoint.id)
    }
  }
}
