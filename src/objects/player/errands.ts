import type { Profile } from '../../match/state.ts'
import { SECOND } from '../../protocol/durations.ts'
import type { Database } from '../../runtime/database.ts'
import { logFault } from '../../runtime/log.ts'
import { backOff, type Task } from '../../runtime/scheduler.ts'
import { inTime } from '../../runtime/timeout.ts'
import type { Env } from '../env.ts'
import { matchAt } from '../ids.ts'

type Errand = { number: number; match_id: string; token: string; failures: number }

// In place of a token's id, for an errand that carries the profile.
const PROFILE = ''
// The request that made the errands gets this long to run them before the alarm steps in.
const HEAD_START = 2 * SECOND
const ERRANDS_PER_RUN = 200

/** What a player's object still has to tell its matches. Each errand is stored first, and kept until it is done. */
export class Errands implements Task {
  readonly name = 'errands'
  readonly #database: Database
  readonly #env: Env
  readonly #profile: () => Profile

  constructor(database: Database, env: Env, profile: () => Profile) {
    this.#database = database
    this.#env = env
    this.#profile = profile
  }

  /** A repeated errand gets a new number, so that one already under way with older news does not settle it. */
  add(matches: string[], now: number, revokedToken = PROFILE): void {
    for (const match of new Set(matches)) {
      this.#database.run(
        'INSERT OR REPLACE INTO errands (match_id, token, due_at, failures) VALUES (?, ?, ?, 0)',
        match,
        revokedToken,
        now + HEAD_START,
      )
    }
  }

  dueAt(): number | null {
    if (!this.#database.exists) return null
    return this.#database.first<{ due: number | null }>('SELECT min(due_at) AS due FROM errands')?.due ?? null
  }

  async run(now: number): Promise<void> {
    const errands = this.#database.all<Errand>(
      `SELECT * FROM errands WHERE due_at <= ? ORDER BY token = '${PROFILE}', number LIMIT ?`,
      now + HEAD_START,
      ERRANDS_PER_RUN,
    )
    await Promise.all(errands.map((errand) => this.#carryOut(errand)))
  }

  async #carryOut({ number, match_id, token, failures }: Errand): Promise<void> {
    try {
      const match = matchAt(this.#env, match_id)
      await inTime(token === PROFILE ? match.syncProfile(this.#profile()) : match.revokeToken(token))
      this.#database.run('DELETE FROM errands WHERE number = ?', number)
    } catch (error) {
      logFault('errand.failed', error, { match: match_id })
      const dueAt = Date.now() + HEAD_START + backOff(failures)
      this.#database.run('UPDATE errands SET failures = ?, due_at = ? WHERE number = ?', failures + 1, dueAt, number)
    }
  }
}
