import type { Pace } from '../../../limits/pace.ts'
import { takePlace, waitForRoom } from '../../../limits/pace.ts'
import type { FullProfile, Profile } from '../../../match/state.ts'
import { nextMidnight, SECOND } from '../../../protocol/durations.ts'
import type { Database } from '../../../runtime/database.ts'
import { logFault } from '../../../runtime/log.ts'
import type { Task } from '../../../runtime/scheduler.ts'
import { backOff, earliest } from '../../../runtime/scheduler.ts'
import { Table } from '../../../runtime/table.ts'
import { inTime } from '../../../runtime/timeout.ts'
import type { Env } from '../../env.ts'
import { matchAt } from '../../ids.ts'
import { limitsOf } from '../../limits-of.ts'

type PendingCall = { number: number; match_id: string; token: string; failures: number }

interface Sender {
  profile(): Profile
  fullProfile(): FullProfile
  /** In the order of their ids. */
  matchesAfter(id: string, withPast: boolean, most: number): string[]
  /** A match that was called has no storage. */
  onMissing(match: string): void
}

const TABLE = `
  CREATE TABLE errands (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id TEXT NOT NULL,
    token TEXT NOT NULL,
    due_at INTEGER NOT NULL,
    failures INTEGER NOT NULL,
    UNIQUE (match_id, token)
  );
  CREATE INDEX errands_due ON errands (due_at)`
/** How far a walk through all the player's matches has got, which spares a row for each of them. */
const WALK_TABLE =
  'CREATE TABLE profile_walk (id INTEGER PRIMARY KEY CHECK (id = 1), after TEXT NOT NULL, with_past INTEGER NOT NULL)'

// In place of a token's id, for a call that carries the profile.
const PROFILE = ''
// The request that stored the calls gets this long to make them before the alarm steps in.
const HEAD_START = 2 * SECOND
const CALLS_PER_RUN = 10
const PACE: Pace = { interval: 100, burst: 20 }

/**
 * What a player's object still has to tell its matches: a new profile, a block, or a revoked token. Each call is stored first,
 * and kept until it is answered. They go at ten a second, since each wakes a match.
 */
export class PlayerOutbox implements Task {
  readonly name = 'player-outbox'
  readonly #database: Database
  readonly #calls: Table
  readonly #walk: Table
  readonly #env: Env
  readonly #sender: Sender
  #isRunning = false

  constructor(database: Database, env: Env, sender: Sender) {
    this.#database = database
    this.#calls = new Table(database, TABLE)
    this.#walk = new Table(database, WALK_TABLE)
    this.#env = env
    this.#sender = sender
  }

  /** A call that is already waiting will carry the latest profile, so it is not stored again. */
  add(matches: string[], now: number, revokedToken = PROFILE): void {
    for (const match of new Set(matches)) {
      this.#calls.run(
        `INSERT INTO errands (match_id, token, due_at, failures) SELECT ?1, ?2, ?3, 0
         WHERE NOT EXISTS (SELECT 1 FROM errands WHERE match_id = ?1 AND token = ?2)`,
        ...[match, revokedToken, now + HEAD_START],
      )
    }
  }

  /** Tells every unfinished match, and with `withPast` the others too. The most urgent go first. */
  addForAll(urgentFirst: string[], withPast: boolean, now: number): void {
    const past = withPast ? this.#sender.matchesAfter('', true, CALLS_PER_RUN + 1) : []
    const first = [...new Set([...urgentFirst, ...past])]
    this.add(first.slice(0, CALLS_PER_RUN), now)
    if (first.length <= CALLS_PER_RUN) return
    this.#walk.run(
      "INSERT INTO profile_walk VALUES (1, '', ?1) ON CONFLICT DO UPDATE SET after = '', with_past = max(with_past, ?1)",
      Number(withPast),
    )
  }

  dueAt(now: number): number | null {
    const call = this.#calls.first<{ due: number | null }>('SELECT min(due_at) AS due FROM errands')
    const walkAt = this.#walk.count('profile_walk') > 0 ? this.#walkAt(now) : null
    const due = earliest([call?.due ?? null, walkAt])
    if (due === null) return null
    // Deleting an account stores a call for every match that it ever played.
    if (this.#sender.profile().deleted && this.#isOverShare()) return nextMidnight(now)
    return Math.max(due, this.#isRunning ? now + HEAD_START : this.#nextSlot(now))
  }

  async run(now: number): Promise<void> {
    if (this.#isRunning || this.#nextSlot(now) > now) return
    this.#isRunning = true
    try {
      const calls = this.#calls.all<PendingCall>(
        'SELECT * FROM errands WHERE due_at <= ? ORDER BY due_at, number LIMIT ?',
        now + HEAD_START,
        CALLS_PER_RUN,
      )
      await (calls.length > 0 ? Promise.all(calls.map((call) => this.#make(call))) : this.#walkOn(now))
    } finally {
      this.#isRunning = false
    }
  }

  #queue(): string {
    return `outbox ${this.#sender.profile().id}`
  }

  #nextSlot(now: number): number {
    return now + waitForRoom(this.#queue(), PACE, now)
  }

  #isOverShare(): boolean {
    const { id, suspended } = this.#sender.profile()
    // Or spending their share would keep an abuser's words on show until midnight.
    return !suspended && limitsOf(this.#env).checkShare(id) !== null
  }

  /** A match asks for the profile before it expires a turn, so the walk can safely wait for tomorrow's share. */
  #walkAt(now: number): number {
    return this.#isOverShare() ? nextMidnight(now) : now
  }

  async #walkOn(now: number): Promise<void> {
    const walk = this.#walk.first<{ after: string; with_past: number }>('SELECT * FROM profile_walk')
    if (!walk || this.#walkAt(now) > now) return
    const { revision } = this.#sender.profile()
    const matches = this.#sender.matchesAfter(walk.after, walk.with_past === 1, CALLS_PER_RUN)
    const answered = await Promise.all(matches.map((match) => this.#call(match, PROFILE)))
    // A newer profile has started the walk again.
    if (this.#sender.profile().revision !== revision) return
    this.#database.transaction(() => {
      this.add(
        matches.filter((_, index) => !answered[index]),
        now,
      )
      if (matches.length < CALLS_PER_RUN) this.#walk.run('DELETE FROM profile_walk')
      else this.#walk.run('UPDATE profile_walk SET after = ?', matches.at(-1) ?? '')
    })
  }

  async #make({ number, match_id, token, failures }: PendingCall): Promise<void> {
    const { revision } = this.#sender.profile()
    if (!(await this.#call(match_id, token))) {
      const dueAt = Date.now() + HEAD_START + backOff(failures)
      this.#calls.run('UPDATE errands SET failures = ?, due_at = ? WHERE number = ?', failures + 1, dueAt, number)
    } else if (token !== PROFILE || this.#sender.profile().revision === revision) {
      this.#calls.run('DELETE FROM errands WHERE number = ?', number)
    }
  }

  /** Gives whether the match answered. */
  async #call(id: string, token: string): Promise<boolean> {
    takePlace(this.#queue(), PACE, Date.now())
    void limitsOf(this.#env).charge(this.#sender.profile().id, 'callToMatch')
    try {
      const match = matchAt(this.#env, id)
      if (token !== PROFILE) await inTime(match.revokeToken(token))
      else if (!(await inTime(match.syncProfile(this.#sender.fullProfile())))) this.#sender.onMissing(id)
      return true
    } catch (error) {
      logFault('match-call.failed', error, { match: id })
      return false
    }
  }
}
