import { fromNewerVersion } from './operator-error.ts'

export type Row = Record<string, SqlStorageValue>

/** SQL, or a function where what is to be done depends on what is stored. */
export type Migration = string | ((database: Database) => void)

/** An object's SQLite storage. It is empty until a `Table` gets its first row, so looking at an object stores nothing. */
export class Database {
  readonly #storage: DurableObjectStorage
  readonly #migrations: readonly Migration[]
  #exists: boolean | null = null
  #tables: Set<string> | null = null
  readonly #caches: (() => void)[] = []

  /**
   * `migrations[0]` turns format 1 into format 2, and a new object starts at the latest. Once released, a migration is
   * never changed: add another. Storage is first read when it is needed, since a constructor that throws would cost
   * the object its alarm.
   */
  constructor(storage: DurableObjectStorage, migrations: readonly Migration[] = []) {
    this.#storage = storage
    this.#migrations = migrations
  }

  /** Whether anything is stored. Asking brings an older format up to date. */
  get exists(): boolean {
    return this.#exists ?? this.#open()
  }

  /** Their names, read once for all of the object's `Table`s. */
  get tables(): ReadonlySet<string> {
    this.#tables ??= this.#listTables()
    return this.#tables
  }

  /** For migrations, which make and drop tables as they go. */
  has(table: string): boolean {
    return this.#listTables().has(table)
  }

  /** For migrations and `Table`: it neither migrates nor makes tables. */
  execute<Found extends Row>(query: string, ...values: SqlStorageValue[]): Found[] {
    return this.#storage.sql.exec<Found>(query, ...values).toArray()
  }

  define(tables: string): void {
    this.transaction(() => {
      if (!this.exists) {
        this.execute(`CREATE TABLE format (version INTEGER NOT NULL); INSERT INTO format VALUES (${this.#latest})`)
      }
      this.execute(tables)
      this.#exists = true
      this.#tables = null
    })
  }

  drop(tables: string[]): void {
    this.#tables = null
    for (const table of tables) this.execute(`DROP TABLE ${table}`)
  }

  transaction<Value>(work: () => Value): Value {
    if (this.#exists === null) this.#open()
    try {
      return this.#storage.transactionSync(work)
    } catch (error) {
      this.#forget()
      throw error
    }
  }

  erase(): Promise<void> {
    const erased = this.#storage.deleteAll()
    this.#forget()
    return erased
  }

  /** For whatever keeps rows in memory, and must forget them when a transaction is undone or all is erased. */
  onForget(forget: () => void): void {
    this.#caches.push(forget)
  }

  get #latest(): number {
    return this.#migrations.length + 1
  }

  #listTables(): Set<string> {
    // SQLite answers this from memory, where a look at sqlite_master would read a row for each table.
    return new Set(this.execute<{ name: string }>('PRAGMA table_list').map(({ name }) => name))
  }

  #forget(): void {
    this.#exists = null
    this.#tables = null
    for (const forget of this.#caches) forget()
  }

  #open(): boolean {
    const version = this.tables.has('format')
      ? this.execute<{ version: number }>('SELECT version FROM format')[0]?.version
      : undefined
    if (version !== undefined && version !== this.#latest) this.#migrateFrom(version)
    this.#exists = version !== undefined
    return this.#exists
  }

  #migrateFrom(version: number): void {
    if (version > this.#latest) throw fromNewerVersion(`format ${version}, not ${this.#latest}`)
    this.#tables = null
    this.#storage.transactionSync(() => {
      for (const migration of this.#migrations.slice(version - 1)) {
        if (typeof migration === 'string') this.execute(migration)
        else migration(this)
      }
      this.execute('UPDATE format SET version = ?', this.#latest)
    })
  }
}
