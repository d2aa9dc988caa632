import type { Database } from '../../runtime/database.ts'
import type { Endpoint } from '../../webhooks/endpoint.ts'

export class EndpointStore {
  readonly #database: Database
  // Most objects have no webhook, and are asked several times a move.
  #isUnused: boolean | null = null

  constructor(database: Database) {
    this.#database = database
  }

  all(): Endpoint[] {
    if (!this.#database.exists) return []
    this.#isUnused ??= this.#database.count('endpoints') === 0
    return this.#isUnused ? [] : this.#database.allJson('SELECT json FROM endpoints')
  }

  find(id: string): Endpoint | null {
    return this.all().find((endpoint) => endpoint.id === id) ?? null
  }

  save(endpoint: Endpoint): void {
    this.#isUnused = false
    this.#database.run('INSERT OR REPLACE INTO endpoints VALUES (?, ?)', endpoint.id, JSON.stringify(endpoint))
  }

  removeWhere(doomed: (endpoint: Endpoint) => boolean): void {
    for (const { id } of this.all().filter(doomed)) {
      this.#database.run('DELETE FROM deliveries WHERE endpoint = ?', id)
      this.#database.run('DELETE FROM endpoints WHERE id = ?', id)
    }
  }
}
