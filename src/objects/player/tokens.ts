import { digest } from '../../protocol/secrets.ts'
import type { Identity, Scope } from '../caller.ts'
import type { Database } from '../database.ts'
import { randomText } from '../ids.ts'
import { newTokenText } from './token-text.ts'

type TokenRow = {
  number: number
  id: string
  name: string
  scope: Scope
  match_id: string | null
  created_at: number
  used: number
}

/** A player's tokens, of which only hashes are stored. */
export class Tokens {
  readonly #database: Database

  constructor(database: Database) {
    this.#database = database
  }

  issue(player: string, grant: { name: string; scope: Scope; match: string | null }, now: number): string {
    const token = newTokenText(player)
    this.#database.run(
      'INSERT INTO tokens (id, hash, name, scope, match_id, created_at, used) VALUES (?, ?, ?, ?, ?, ?, 0)',
      `t_${randomText(12)}`,
      digest(token),
      grant.name,
      grant.scope,
      grant.match,
      now,
    )
    return token
  }

  identify(player: string, hash: string): Identity | null {
    const row = this.#database.first<TokenRow>('SELECT * FROM tokens WHERE hash = ?', hash)
    if (!row) return null
    if (!row.used) this.#database.run('UPDATE tokens SET used = 1 WHERE number = ?', row.number)
    return { player, token: row.id, scope: row.scope, match: row.match_id }
  }
}
