import { MINUTE } from '../../protocol/durations.ts'
import { LIMITS } from '../../protocol/limits.ts'
import { accept, limitReached, type Outcome, type Refusal } from '../../protocol/refusal.ts'
import { DailyCounts } from '../../runtime/daily-counts.ts'
import type { Database } from '../../runtime/database.ts'
import { type KeyUse, keyReused } from '../../runtime/idempotency.ts'
import { settingsOf } from '../../runtime/settings.ts'
import type { Env } from '../env.ts'
import type { Inbox } from './inbox.ts'
import type { OrganisedMatches } from './organised.ts'

// An admission that no match has confirmed by then belongs to a request that was cut off.
const HELD_FOR = 10 * MINUTE
const DAILY_KIND = 'new matches and joins'

/** Lets a player into new matches. Each admission counts toward the limit until the inbox has heard of its match. */
export class Admissions {
  readonly #database: Database
  readonly #inbox: Inbox
  readonly #organised: OrganisedMatches
  readonly #env: Env

  constructor(database: Database, inbox: Inbox, organised: OrganisedMatches, env: Env) {
    this.#organised = organised
    this.#env = env
    this.#database = database
    this.#inbox = inbox
  }

  admit(match: string, now: number): Refusal | null {
    this.#database.run('DELETE FROM admissions WHERE at < ?', now - HELD_FOR)
    if (this.#inbox.isSeatedIn(match) || this.#database.count('admissions WHERE match_id = ?', match) > 0) return null
    const unfinished = this.#inbox.countUnfinished() + this.#organised.countUnfinished()
    if (unfinished + this.#database.count('admissions') >= LIMITS.unfinishedMatches) {
      return limitReached(LIMITS.unfinishedMatches, 'unfinished matches a player')
    }
    const { RATE_LIMITS, MATCHES_PER_DAY } = settingsOf(this.#env)
    const refusal =
      RATE_LIMITS === 'off' ? null : new DailyCounts(this.#database).take(DAILY_KIND, MATCHES_PER_DAY, now)
    if (!refusal) this.#database.run('INSERT INTO admissions VALUES (?, ?)', match, now)
    return refusal
  }

  /** Gives the id for the match that a host is creating: `fresh`, or the one that this key had before. */
  admitHost(fresh: string, use: KeyUse | null, now: number): Outcome<string> {
    const earlier =
      use &&
      this.#database.first<{ fingerprint: string; match_id: string }>('SELECT * FROM creations WHERE key = ?', use.key)
    if (earlier) return earlier.fingerprint === use.fingerprint ? accept(earlier.match_id) : keyReused()
    const refusal = this.admit(fresh, now)
    if (refusal) return refusal
    if (use) this.#database.run('INSERT INTO creations VALUES (?, ?, ?)', use.key, use.fingerprint, fresh)
    return accept(fresh)
  }

  pending(): string[] {
    return this.#database.all<{ match_id: string }>('SELECT match_id FROM admissions').map(({ match_id }) => match_id)
  }

  /** A key lasts as long as its match. */
  forgetCreation(match: string): void {
    this.#database.run('DELETE FROM creations WHERE match_id = ?', match)
  }

  /** For a match that is not to be made after all, and so uses none of the day's allowance. */
  abandon(match: string, now: number): void {
    const counts = new DailyCounts(this.#database)
    const wasHeld = this.#database.first('DELETE FROM admissions WHERE match_id = ? RETURNING at', match) !== null
    if (wasHeld && counts.used(DAILY_KIND, now) > 0) counts.add(DAILY_KIND, -1, now)
    this.forgetCreation(match)
  }

  release(match: string): void {
    this.#database.run('DELETE FROM admissions WHERE match_id = ?', match)
  }
}
