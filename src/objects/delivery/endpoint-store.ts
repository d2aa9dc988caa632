import type { Endpoint } from '../../webhooks/endpoint.ts'
import type { Database } from '../database.ts'

export class EndpointStore {
  readonly #database: Database

  constructor(database: Database) {
    this.#database = database
  }

  all(): Endpoint[] {
    return this.#database.exists ? this.#database.allJson('SELECT json FROM endpoints') : []
  }

  find(id: string): Endpoint | null {
    return this.all().find((endpoint) => endpoint.id === id) ?? null
  }

  save(endpoint: Endpoint): void {
    this.#database.run('INSERT OR REPLACE INTO endpoints VALUES (?, ?)', endpoint.id, JSON.stringify(endpoint))
  }

  removeWhere(doomed: (endpoint: Endpoint) => boolean): void {
    for (const { id } of this.all().filter(doomed)) {
      this.#database.run('DELETE FROM deliveries WHERE endpoint = ?', id)
      this.#database.run('DELETE FROM endpoints WHERE id = ?', id)
    }
  }
}
