import { type Page, type PageQuery, pageOf } from '../../protocol/common.ts'
import { isoTime } from '../../protocol/durations.ts'
import { LIMITS } from '../../protocol/limits.ts'
import { accept, limitReached, notFound, type Outcome, type Refusal, refuse } from '../../protocol/refusal.ts'
import { digest } from '../../protocol/secrets.ts'
import type { CreatedToken, Grant, Scope, Token } from '../../protocol/tokens.ts'
import type { Database } from '../../runtime/database.ts'
import { randomText } from '../../runtime/random.ts'
import type { Identity } from '../caller.ts'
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

function describeToken({ id, name, scope, match_id, created_at }: TokenRow): Token {
  return { id, name, scope, match: match_id, createdAt: isoTime(created_at) }
}

/** A player's tokens, of which only hashes are stored. */
export class Tokens {
  readonly #database: Database

  constructor(database: Database) {
    this.#database = database
  }

  checkRoom(): Refusal | null {
    return this.#database.count('tokens') < LIMITS.tokensPerPlayer
      ? null
      : limitReached(LIMITS.tokensPerPlayer, 'tokens a player')
  }

  issue(player: string, { name, scope, match }: Grant, now: number): CreatedToken {
    const [id, token] = [`t_${randomText(12)}`, newTokenText(player)]
    this.#database.run(
      'INSERT INTO tokens (id, hash, name, scope, match_id, created_at, used) VALUES (?, ?, ?, ?, ?, ?, 0)',
      ...[id, digest(token), name, scope, match, now],
    )
    return { id, name, scope, match, createdAt: isoTime(now), token }
  }

  identify(player: string, hash: string): Omit<Identity, 'budget'> | null {
    const row = this.#database.first<TokenRow>('SELECT * FROM tokens WHERE hash = ?', hash)
    if (!row) return null
    if (!row.used) this.#database.run('UPDATE tokens SET used = 1 WHERE number = ?', row.number)
    return { player, token: row.id, scope: row.scope, match: row.match_id }
  }

  has(id: string): boolean {
    return this.#database.count('tokens WHERE id = ?', id) > 0
  }

  list({ cursor, limit }: PageQuery): Page<Token> {
    const rows = this.#database.all<TokenRow>(
      'SELECT * FROM tokens WHERE number > ? ORDER BY number',
      Number(cursor ?? 0),
    )
    return pageOf(rows, limit, describeToken, ({ number }) => String(number))
  }

  /** Notes that a match may hold a socket or a webhook of this token's, and so must hear if it is revoked. */
  noteUse(id: string, match: string): void {
    this.#database.run('INSERT OR IGNORE INTO token_uses VALUES (?, ?)', id, match)
  }

  /** The matches in which this token, or else any token, has been noted. */
  uses(id: string | null = null): string[] {
    const rows = this.#database.all<{ match_id: string }>(
      'SELECT match_id FROM token_uses WHERE ?1 IS NULL OR token = ?1',
      id,
    )
    return rows.map(({ match_id }) => match_id)
  }

  /** Gives the matches that must be told. */
  revoke(id: string): Outcome<string[]> {
    const row = this.#database.first<TokenRow>('SELECT * FROM tokens WHERE id = ?', id)
    if (!row) return notFound('token')
    if (row.scope === 'full' && this.#database.count("tokens WHERE scope = 'full' AND used AND id <> ?", id) === 0) {
      return refuse(
        'last-token',
        'That would lock you out. Make another full token, and use it once, before you revoke this one.',
      )
    }
    const matches = this.uses(id)
    this.#database.run('DELETE FROM tokens WHERE id = ?', id)
    this.#database.run('DELETE FROM token_uses WHERE token = ?', id)
    return accept(matches)
  }
}
