import { isoTime } from '../../../protocol/durations.ts'
import { LIMITS } from '../../../protocol/limits.ts'
import type { SignInCode } from '../../../protocol/sign-in.ts'
import type { Database } from '../../../runtime/database.ts'
import { Table } from '../../../runtime/table.ts'
import { inTime } from '../../../runtime/timeout.ts'
import { directoryFor } from '../../directory/directories.ts'
import type { Env } from '../../env.ts'
import { codeKey, newCodeText } from './code-text.ts'

const TABLE = `
  CREATE TABLE sign_in_codes (
    number INTEGER PRIMARY KEY,
    key TEXT NOT NULL,
    made_with TEXT NOT NULL,
    expires_at INTEGER NOT NULL
  );`

/** A player's one-time codes, of which only hashes are stored. */
export class SignInCodes {
  readonly #database: Database
  readonly #table: Table
  readonly #env: Env

  constructor(database: Database, env: Env) {
    this.#database = database
    this.#table = new Table(database, TABLE)
    this.#env = env
  }

  /** `madeWith` is a token's id, or whatever else the code should die with. Only its latest few codes are kept. */
  async issue(player: string, madeWith: string, origin: string, goodFor: number): Promise<SignInCode> {
    const [code, now] = [newCodeText(), Date.now()]
    const [key, expiresAt] = [codeKey(code), now + goodFor]
    // Stored before the await, so that a revocation which comes meanwhile takes it too.
    this.#database.transaction(() => {
      this.#table.run('INSERT INTO sign_in_codes VALUES (NULL, ?, ?, ?)', key, madeWith, expiresAt)
      this.#table.run(
        `DELETE FROM sign_in_codes WHERE expires_at <= ? OR number IN
           (SELECT number FROM sign_in_codes WHERE made_with = ? ORDER BY number DESC LIMIT -1 OFFSET ?)`,
        ...[now, madeWith, LIMITS.codesPerToken],
      )
    })
    await inTime(directoryFor(this.#env, key).put(key, player, expiresAt))
    return { code, url: `${origin}/sign-in#${code}`, expiresAt: isoTime(expiresAt) }
  }

  /** Uses the code up, and gives whether it was good. */
  spend(key: string, now: number): boolean {
    const spent = 'DELETE FROM sign_in_codes WHERE key = ? AND expires_at > ? RETURNING 1'
    return this.#table.first(spent, key, now) !== null
  }

  hasGoodOne(madeWith: string, now: number): boolean {
    return this.#table.count('sign_in_codes WHERE made_with = ? AND expires_at > ?', madeWith, now) > 0
  }

  forgetMadeWith(madeWith: string): void {
    this.#table.run('DELETE FROM sign_in_codes WHERE made_with = ?', madeWith)
  }

  erase(): void {
    this.#table.drop()
  }
}
