import { DurableObject } from 'cloudflare:workers'
import { Database } from '../../runtime/database.ts'
import type { Env } from '../env.ts'
import { CHALLENGE_KEY_TABLE, Challenges } from './challenges.ts'

const ENTRIES_TABLE = `
  CREATE TABLE entries (key TEXT PRIMARY KEY, player TEXT NOT NULL, expires_at INTEGER) WITHOUT ROWID;
  CREATE INDEX entries_expiring ON entries (expires_at) WHERE expires_at IS NOT NULL;`

const DIRECTORY_MIGRATIONS = [[ENTRIES_TABLE, CHALLENGE_KEY_TABLE].join('\n')]

/**
 * Finds the player behind something that does not name one, such as a sign-in code. It is only an index: the player's
 * object says whether the thing still holds, so an entry that is out of date does no harm.
 */
export class DirectoryObject extends DurableObject<Env> {
  readonly #database = new Database(this.ctx.storage, DIRECTORY_MIGRATIONS)
  readonly #challenges = new Challenges(this.#database)

  issueChallenge(purpose: string): string {
    return this.#challenges.issue(purpose, Date.now())
  }

  challengeExpiry(challenge: string, purpose: string): number | null {
    return this.#challenges.expiryOf(challenge, purpose, Date.now())
  }

  put(key: string, player: string, expiresAt: number | null): void {
    this.#database.create(() => {
      this.#database.run('DELETE FROM entries WHERE expires_at <= ?', Date.now())
      this.#database.run('INSERT OR REPLACE INTO entries VALUES (?, ?, ?)', key, player, expiresAt)
    })
  }

  find(key: string): string | null {
    if (!this.#database.exists) return null
    const entry = this.#database.first<{ player: string }>(
      'SELECT player FROM entries WHERE key = ? AND (expires_at IS NULL OR expires_at > ?)',
      ...[key, Date.now()],
    )
    return entry?.player ?? null
  }
}
