import type { Database, Row } from './database.ts'

/**
 * A table, or a few that are queried together. It is made by its first INSERT, and until then any other query of it
 * finds nothing. So an object stores, and reads as it wakes, only the tables that it uses.
 */
export class Table {
  readonly #database: Database
  readonly #definition: string
  #firstName: string | undefined

  /** `definition` is today's form. A change to it needs a migration for the objects that have the table already. */
  constructor(database: Database, definition: string) {
    this.#database = database
    this.#definition = definition
  }

  all<Found extends Row>(query: string, ...values: SqlStorageValue[]): Found[] {
    if (!this.#exists) {
      if (!query.startsWith('INSERT')) return []
      this.#database.define(this.#definition)
    }
    return this.#database.execute(query, ...values)
  }

  run(query: string, ...values: SqlStorageValue[]): void {
    this.all(query, ...values)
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

  drop(): void {
    if (this.#exists) this.#database.drop(this.#names)
  }

  get #names(): string[] {
    return this.#definition.match(/(?<=CREATE TABLE )\w+/g) ?? []
  }

  get #exists(): boolean {
    this.#firstName ??= this.#names[0] ?? ''
    return this.#database.exists && this.#database.tables.has(this.#firstName)
  }
}
