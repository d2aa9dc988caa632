import type { Page, PageQuery } from '../../../protocol/common.ts'
import { pageOf } from '../../../protocol/common.ts'
import { DAY, isoTime } from '../../../protocol/durations.ts'
import { LIMITS } from '../../../protocol/limits.ts'
import type { Outcome, Refusal } from '../../../protocol/refusal.ts'
import { accept, limitReached, notFound, refuse } from '../../../protocol/refusal.ts'
import { digest } from '../../../protocol/secrets.ts'
import type { CreatedToken, Grant, Scope, Token } from '../../../protocol/tokens.ts'
import { dayOf } from '../../../runtime/daily-counts.ts'
import type { Database } from '../../../runtime/database.ts'
import { randomText } from '../../../runtime/random.ts'
import { Table } from '../../../runtime/table.ts'
import type { Identity } from '../../caller.ts'
import type { Account } from '../account/account.ts'
import type { Feature } from '../feature.ts'
import { newSecretText } from './token-text.ts'

const TABLE = `
  CREATE TABLE tokens (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL,
    hash TEXT NOT NULL,
    name TEXT NOT NULL,
    scope TEXT NOT NULL,
    match_id TEXT,
    created_at INTEGER NOT NULL,
    used INTEGER NOT NULL,
    last_used_at INTEGER,
    app TEXT,
    from_sign_in INTEGER NOT NULL DEFAULT 0
  )`
const USES_TABLE = 'CREATE TABLE token_uses (token TEXT, match_id TEXT, PRIMARY KEY (token, match_id)) WITHOUT ROWID'

type TokenRow = {
  number: number
  id: string
  name: string
  scope: Scope
  match_id: string | null
  created_at: number
  used: number
  last_used_at: number | null
  app: string | null
  from_sign_in: number
}

/** Where a token came from, if its player did not make it directly. */
interface Source {
  app?: string
  signIn?: boolean
}

function describeToken(row: TokenRow, current: string): Token {
  const { id, name, scope, match_id, created_at, last_used_at, app } = row
  const lastUsedAt = last_used_at === null ? null : isoTime(dayOf(last_used_at) * DAY)
  const made = { createdAt: isoTime(created_at), app, fromSignIn: row.from_sign_in === 1 }
  return { id, name, scope, match: match_id, ...made, current: id === current, lastUsedAt }
}

/** A player's tokens, of which only hashes are stored. */
export class Tokens {
  readonly #table: Table
  readonly #uses: Table
  readonly #features: readonly Feature[]

  constructor(database: Database, features: readonly Feature[]) {
    this.#table = new Table(database, TABLE)
    this.#uses = new Table(database, USES_TABLE)
    this.#features = features
  }

  checkRoom(): Refusal | null {
    return this.#table.count('tokens WHERE NOT from_sign_in') < LIMITS.tokensPerPlayer
      ? null
      : limitReached(LIMITS.tokensPerPlayer, 'tokens a player')
  }

  issue(player: string, { name, scope, match }: Grant, now: number, source: Source = {}): CreatedToken {
    const [id, token, app] = [`t_${randomText(12)}`, newSecretText(player, 'token'), source.app ?? null]
    this.#table.run(
      `INSERT INTO tokens (id, hash, name, scope, match_id, created_at, used, app, from_sign_in)
       VALUES (?, ?, ?, ?, ?, ?, 0, ?, ?)`,
      ...[id, digest(token), name, scope, match, now, app, source.signIn ? 1 : 0],
    )
    const made = { createdAt: isoTime(now), app, fromSignIn: source.signIn ?? false }
    return { id, name, scope, match, ...made, current: false, lastUsedAt: null, token }
  }

  /** A player who is locked out cannot make room, so at the limit the sign-in that is unused for longest goes. */
  issueForSignIn(player: string, name: string, now: number): { token: string; displaced: string | null } {
    const earlier = this.#table.all<{ id: string }>(
      'SELECT id FROM tokens WHERE from_sign_in ORDER BY coalesce(last_used_at, created_at) DESC, used DESC, number DESC',
    )
    const displaced = earlier[LIMITS.signInsPerPlayer - 1]?.id ?? null
    if (displaced) this.#remove(displaced, now)
    return { token: this.issue(player, { name, scope: 'full', match: null }, now, { signIn: true }).token, displaced }
  }

  identify({ id: player, suspended, trusted }: Account, hash: string, now: number): Identity | null {
    const row = this.#table.first<TokenRow>('SELECT * FROM tokens WHERE hash = ?', hash)
    if (!row) return null
    if (row.last_used_at === null || dayOf(row.last_used_at) < dayOf(now)) {
      this.markUsed(row.id, now)
      for (const feature of this.#features) feature.onSeen?.()
    }
    return { player, token: row.id, scope: row.scope, match: row.match_id, suspended, trusted }
  }

  lastUse(): number | null {
    return this.#table.first<{ at: number | null }>('SELECT max(last_used_at) AS at FROM tokens')?.at ?? null
  }

  markUsed(id: string, now: number): void {
    this.#table.run('UPDATE tokens SET used = 1, last_used_at = ? WHERE id = ?', now, id)
  }

  has(id: string): boolean {
    return this.#table.count('tokens WHERE id = ?', id) > 0
  }

  list({ cursor, limit }: PageQuery, current: string): Page<Token> {
    const rows = this.#table.all<TokenRow>('SELECT * FROM tokens WHERE number > ? ORDER BY number', Number(cursor ?? 0))
    return pageOf(
      rows,
      limit,
      (row) => describeToken(row, current),
      ({ number }) => String(number),
    )
  }

  /** Notes that a match may hold a socket or a webhook of this token's, and so must hear if it is revoked. */
  noteUse(id: string, match: string): void {
    this.#uses.run('INSERT OR IGNORE INTO token_uses VALUES (?, ?)', id, match)
  }

  /** The matches in which this token, or else any token, has been noted. */
  uses(id: string | null = null): string[] {
    const rows = this.#uses.all<{ match_id: string }>(
      'SELECT match_id FROM token_uses WHERE ?1 IS NULL OR token = ?1',
      id,
    )
    return rows.map(({ match_id }) => match_id)
  }

  revoke(id: string, now: number): Outcome<null> {
    const row = this.#table.first<TokenRow>('SELECT * FROM tokens WHERE id = ?', id)
    if (!row) return notFound('token')
    if (row.scope === 'full' && this.#isLastWayIn(id)) {
      return refuse(
        'last-token',
        'That would lock you out. First add a passkey, or sign in on another device, or make another full token and use it once.',
      )
    }
    this.#remove(id, now)
    return accept(null)
  }

  erase(): void {
    this.#table.drop()
    this.#uses.drop()
  }

  #isLastWayIn(id: string): boolean {
    const others = this.#table.count("tokens WHERE scope = 'full' AND used AND id <> ?", id)
    return others === 0 && !this.#features.some((feature) => feature.isWayIn?.())
  }

  #remove(id: string, now: number): void {
    for (const feature of this.#features) feature.onTokenRevoked?.(id, now)
    this.#table.run('DELETE FROM tokens WHERE id = ?', id)
    this.#uses.run('DELETE FROM token_uses WHERE token = ?', id)
  }
}
