import { fromNewerVersion } from './operator-error.ts'

type Row = Record<string, SqlStorageValue>

/**
 * An object's SQLite storage, with numbered migrations. It has no tables until `create`, so looking at an
 * object that was never made stores nothing.
 */
export class Database {
  readonly #storage: DurableObjectStorage
  readonly #migrations: readonly string[]
  #exists: boolean

  /** Migration 1 is `migrations[0]`. Once released, a migration is never changed: add another. */
  constructor(storage: DurableObjectStorage, migrations: readonly string[]) {
    this.#storage = storage
    this.#migrations = migrations
    this.#exists = this.first("SELECT 1 FROM sqlite_master WHERE name = 'format'") !== null
    const stored = this.#exists ? this.first<{ version: number }>('SELECT version FROM format') : null
    if (stored && stored.version > migrations.length)
      throw fromNewerVersion(`format ${stored.version}, not ${migrations.length}`)
    if (stored && stored.version < migrations.length) this.transaction(() => this.#migrateFrom(stored.version))
  }

  get exists(): boolean {
    return this.#exists
  }

  /** Makes the tables, if need be, in one transaction with their first rows. */
  create<Value>(fill: () => Value): Value {
    const value = this.transaction(() => {
      if (!this.#exists) {
        this.run('CREATE TABLE format (version INTEGER NOT NULL); INSERT INTO format VALUES (0)')
        this.#migrateFrom(0)
      }
      return fill()
    })
    this.#exists = true
    return value
  }

  erase(): Promise<void> {
    this.#exists = false
    return this.#storage.deleteAll()
  }

  transaction<Value>(work: () => Value): Value {
    return this.#storage.transactionSync(work)
  }

  run(query: string, ...values: SqlStorageValue[]): void {
    this.#storage.sql.exec(query, ...values)
  }

  all<Found extends Row>(query: string, ...values: SqlStorageValue[]): Found[] {
    return this.#storage.sql.exec<Found>(query, ...values).toArray()
  }

  first<Found extends Row>(query: string, ...values: SqlStorageValue[]): Found | null {
    return this.all<Found>(query, ...values)[0] ?? null
  }

  /** For a query whose one column, `json`, holds what this server wrote there. */
  allJson<Value>(query: string, ...values: SqlStorageValue[]): Value[] {
    return this.all<{ json: string }>(query, ...values).map(({ json }): Value => JSON.parse(json))
  }

  count(query: string, ...values: SqlStorageValue[]): number {
    return this.first<{ count: number }>(`SELECT count(*) AS count FROM ${query}`, ...values)?.count ?? 0
  }

  #migrateFrom(version: number): void {
    for (const migration of this.#migrations.slice(version)) this.run(migration)
    this.run('UPDATE format SET version = ?', this.#migrations.length)
  }
}
