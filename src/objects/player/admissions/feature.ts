import { RpcTarget } from 'cloudflare:workers'
import type { FullProfile } from '../../../match/state.ts'
import { MINUTE } from '../../../protocol/durations.ts'
import { LIMITS } from '../../../protocol/limits.ts'
import type { Outcome, Refusal } from '../../../protocol/refusal.ts'
import { accept, limitReached, suspended } from '../../../protocol/refusal.ts'
import type { KeyUse } from '../../../runtime/idempotency.ts'
import { keyReused } from '../../../runtime/idempotency.ts'
import { Table } from '../../../runtime/table.ts'
import type { Identity } from '../../caller.ts'
import { newMatchId } from '../../ids.ts'
import { limitsOf } from '../../limits-of.ts'
import type { PlayerCore } from '../core.ts'
import type { InboxFeature } from '../inbox/feature.ts'
import { PublicTables } from './public-tables.ts'

const TABLE = 'CREATE TABLE admissions (match_id TEXT PRIMARY KEY, at INTEGER NOT NULL) WITHOUT ROWID'
const KEYS_TABLE =
  'CREATE TABLE creations (key TEXT PRIMARY KEY, fingerprint TEXT NOT NULL, match_id TEXT NOT NULL) WITHOUT ROWID'

// An admission that no match has confirmed by then belongs to a request that was cut off.
const HELD_FOR = 10 * MINUTE
const DAILY_KIND = 'new matches and joins'

/** Lets a player into new matches. Each admission counts toward the limit until the inbox has heard of its match. */
export class AdmissionsFeature extends RpcTarget {
  readonly #core: PlayerCore
  readonly #inbox: InboxFeature
  readonly #held: Table
  readonly #keys: Table
  readonly #publicTables: PublicTables

  constructor(core: PlayerCore, inbox: InboxFeature) {
    super()
    this.#core = core
    this.#inbox = inbox
    this.#held = new Table(core.database, TABLE)
    this.#keys = new Table(core.database, KEYS_TABLE)
    this.#publicTables = new PublicTables(core)
    core.add({
      onMatchNews: ({ match }) => this.release(match),
      onOrganisedNews: ({ match }) => this.release(match),
      onMatchForgotten: (match) => this.#forgetKey(match),
      onProfileChanged: (_, now) => inbox.outbox.add(this.pending(), now),
      erase: (now) => {
        inbox.outbox.add(this.pending(), now)
        this.#held.drop()
        this.#keys.drop()
        this.#publicTables.erase()
      },
    })
  }

  admit(who: Identity, match: string): Promise<Outcome<FullProfile>> {
    return this.#core.as(who, (now) => this.#hold(match, now) ?? accept(this.#inbox.fullProfile()))
  }

  /** Gives the id for the match that the player is creating: a new one, or the one that this key had before. */
  async admitHost(
    who: Identity,
    use: KeyUse | null,
    waitsInPublic: boolean,
  ): Promise<Outcome<{ profile: FullProfile; match: string }>> {
    if (waitsInPublic) await this.#publicTables.makeRoom(this.pending())
    return this.#core.as(who, (now) => {
      const match = this.#core.database.transaction(() => this.#holdNew(use, waitsInPublic, now))
      return match.ok ? accept({ profile: this.#inbox.fullProfile(), match: match.value }) : match
    })
  }

  release(match: string): void {
    this.#held.run('DELETE FROM admissions WHERE match_id = ?', match)
  }

  /** For a match that is not to be made after all, and so uses none of the day's allowance. */
  abandon(match: string): void {
    const [{ counts }, now] = [this.#core, Date.now()]
    const wasHeld = this.#held.first('DELETE FROM admissions WHERE match_id = ? RETURNING at', match) !== null
    if (wasHeld && counts.used(DAILY_KIND, now) > 0) counts.add(DAILY_KIND, -1, now)
    this.#forgetKey(match)
  }

  #hold(match: string, now: number): Refusal | null {
    const { played, organised } = this.#inbox
    const account = this.#core.account.load()
    // The Worker may not have heard yet.
    if (account.suspended) return suspended()
    this.#held.run('DELETE FROM admissions WHERE at < ?', now - HELD_FOR)
    if (played.isSeatedIn(match) || this.#held.count('admissions WHERE match_id = ?', match) > 0) return null
    const unfinished = played.countUnfinished() + organised.countUnfinished() + this.#held.count('admissions')
    if (unfinished >= LIMITS.unfinishedMatches)
      return limitReached(LIMITS.unfinishedMatches, 'unfinished matches a player')
    const refusal = this.#core.counts.take(
      DAILY_KIND,
      limitsOf(this.#core.env).allowance('matches', account.trusted),
      now,
    )
    if (!refusal) this.#held.run('INSERT INTO admissions VALUES (?, ?)', match, now)
    return refusal
  }

  #holdNew(use: KeyUse | null, waitsInPublic: boolean, now: number): Outcome<string> {
    const earlier =
      use &&
      this.#keys.first<{ fingerprint: string; match_id: string }>('SELECT * FROM creations WHERE key = ?', use.key)
    if (earlier) return earlier.fingerprint === use.fingerprint ? accept(earlier.match_id) : keyReused()
    const match = newMatchId(this.#core.env)
    const refusal = (waitsInPublic ? this.#publicTables.checkRoom() : null) ?? this.#hold(match, now)
    if (refusal) return refusal
    if (use) this.#keys.run('INSERT INTO creations VALUES (?, ?, ?)', use.key, use.fingerprint, match)
    if (waitsInPublic) this.#publicTables.add(match)
    return accept(match)
  }

  /** The matches of which the inbox has yet to hear. */
  pending(): string[] {
    return this.#held.all<{ match_id: string }>('SELECT match_id FROM admissions').map(({ match_id }) => match_id)
  }

  /** A key lasts as long as its match. */
  #forgetKey(match: string): void {
    this.#keys.run('DELETE FROM creations WHERE match_id = ?', match)
  }
}
