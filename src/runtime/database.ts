import { fromNewerVersion } from './operator-error.ts'
import type { WorkMeter } from './work-meter.ts'

type Row = Record<string, SqlStorageValue>

export type Execute = (query: string) => Row[]
/** SQL, or a function where what is to be done depends on what is stored. */
export type Migration = string | ((execute: Execute) => void)

/**
 * An object's SQLite storage, with numbered migrations. It has no tables until `create`, so looking at an
 * object that was never made stores nothing.
 */
export class Database {
  readonly #storage: DurableObjectStorage
  readonly #migrations: readonly Migration[]
  readonly meter: WorkMeter | undefined
  #exists: boolean | null = null
  readonly #caches: (() => void)[] = []

  /**
   * Migration 1 is `migrations[0]`. Once released, a migration is never changed: add another.
   * Storage is first read when it is needed, since a constructor that throws would cost the object its alarm.
   */
  constructor(storage: DurableObjectStorage, migrations: readonly Migration[], meter?: WorkMeter) {
    this.#storage = storage
    this.#migrations = migrations
    this.meter = meter
  }

  get exists(): boolean {
    this.#exists ??= this.#open()
    return this.#exists
  }

  /** Makes the tables, if need be, in one transaction with their first rows. */
  create<Value>(fill: () => Value): Value {
    const value = this.transaction(() => {
      if (!this.#exists) {
        this.#execute('CREATE TABLE format (version INTEGER NOT NULL); INSERT INTO format VALUES (0)')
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
    this.#exists ??= this.#open()
    try {
      return this.#storage.transactionSync(work)
    } catch (error) {
      for (const forget of this.#caches) forget()
      throw error
    }
  }

  /** For whatever keeps rows in memory, and must forget them when a transaction is undone. */
  onRollback(forget: () => void): void {
    this.#caches.push(forget)
  }

  run(query: string, ...values: SqlStorageValue[]): void {
    this.all(query, ...values)
  }

  all<Found extends Row>(query: string, ...values: SqlStorageValue[]): Found[] {
    this.#exists ??= this.#open()
    return this.#execute(query, ...values)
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

  #execute<Found extends Row>(query: string, ...values: SqlStorageValue[]): Found[] {
    const cursor = this.#storage.sql.exec<Found>(query, ...values)
    const rows = cursor.toArray()
    this.meter?.count('rowsRead', cursor.rowsRead)
    this.meter?.count('rowsWritten', cursor.rowsWritten)
    return rows
  }

  /** Brings the tables up to date, and gives whether there are any. */
  #open(): boolean {
    if (this.#execute("SELECT 1 FROM sqlite_master WHERE name = 'format' LIMIT 1").length === 0) return false
    const version = this.#execute<{ version: number }>('SELECT version FROM format')[0]?.version ?? 0
    const latest = this.#migrations.length
    if (version > latest) throw fromNewerVersion(`format ${version}, not ${latest}`)
    if (version < latest) this.#storage.transactionSync(() => this.#migrateFrom(version))
    return true
  }

  #migrateFrom(version: number): void {
    for (const migration of this.#migrations.slice(version)) {
      if (typeof migration === 'string') this.#execute(migration)
      else migration((query) => this.#execute(query))
    }
    this.#execute('UPDATE format SET version = ?', this.#migrations.length)
  }
}
