import { MINUTE } from '../../../protocol/durations.ts'
import { LIMITS } from '../../../protocol/limits.ts'
import type { AppScope } from '../../../protocol/oauth.ts'
import { accept, type Outcome, type Refusal, refuse } from '../../../protocol/refusal.ts'
import { digest } from '../../../protocol/secrets.ts'
import type { Database } from '../../../runtime/database.ts'
import { Table } from '../../../runtime/table.ts'
import type { Identity } from '../../caller.ts'
import { newSecretText } from '../tokens/token-text.ts'

// A code belongs to the token that consented until it is used, and then to the token that it made.
const TABLE = `
  CREATE TABLE authorizations (
    number INTEGER PRIMARY KEY,
    hash TEXT NOT NULL,
    token TEXT NOT NULL,
    used INTEGER NOT NULL,
    expires_at INTEGER NOT NULL,
    json TEXT NOT NULL
  );`

const GOOD_FOR = MINUTE

/** What an app must show again, with its code. */
export interface Proof {
  app: string
  redirect: string
  challenge: string
}

/** What a player lets an app have. */
export interface Authorization extends Proof {
  name: string
  scope: AppScope
  match: string | null
  /** In place of a minute from now. */
  expiresAt?: number
}

export function wrongAuthorization(): Refusal {
  return refuse('unauthenticated', 'The code is wrong or too old, or the device that agreed has been signed out.')
}

function checkProof(expected: Proof, { app, redirect, challenge }: Proof): Refusal | null {
  if (app !== expected.app) return refuse('unauthenticated', 'The code is for another client_id.')
  if (redirect !== expected.redirect) return refuse('unauthenticated', 'The code is for another redirect_uri.')
  if (challenge !== expected.challenge) return refuse('unauthenticated', 'code_verifier does not fit code_challenge.')
  return null
}

/** A player's OAuth codes, of which only hashes are stored. */
export class Authorizations {
  readonly #table: Table

  constructor(database: Database) {
    this.#table = new Table(database, TABLE)
  }

  /** Gives the code. Only the latest few that are unused are kept. */
  issue(who: Identity, authorization: Authorization, now: number): string {
    const code = newSecretText(who.player, 'code')
    this.#table.run(
      'INSERT INTO authorizations VALUES (NULL, ?, ?, 0, ?, ?)',
      ...[digest(code), who.token, authorization.expiresAt ?? now + GOOD_FOR, JSON.stringify(authorization)],
    )
    this.#table.run(
      `DELETE FROM authorizations WHERE NOT used AND (expires_at <= ? OR number IN
         (SELECT number FROM authorizations WHERE NOT used ORDER BY number DESC LIMIT -1 OFFSET ?))`,
      ...[now, LIMITS.tokensPerPlayer],
    )
    return code
  }

  /** `made` is the id of the token that the code has made already, if any. */
  check(hash: string, proof: Proof, now: number): Outcome<{ authorization: Authorization; made: string | null }> {
    const row = this.#table.first<{ token: string; used: number; json: string }>(
      'SELECT * FROM authorizations WHERE hash = ? AND (used OR expires_at > ?)',
      ...[hash, now],
    )
    if (!row) return wrongAuthorization()
    const authorization: Authorization = JSON.parse(row.json)
    return checkProof(authorization, proof) ?? accept({ authorization, made: row.used ? row.token : null })
  }

  markUsed(hash: string, made: string): void {
    this.#table.run('UPDATE authorizations SET used = 1, token = ? WHERE hash = ?', made, hash)
  }

  forgetToken(id: string): void {
    this.#table.run('DELETE FROM authorizations WHERE token = ?', id)
  }

  erase(): void {
    this.#table.drop()
  }
}
