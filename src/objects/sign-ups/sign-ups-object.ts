import { DurableObject } from 'cloudflare:workers'
import { nextMidnight } from '../../protocol/durations.ts'
import type { Refusal } from '../../protocol/refusal.ts'
import { DailyCounts } from '../../runtime/daily-counts.ts'
import { Database } from '../../runtime/database.ts'
import type { Env } from '../env.ts'

/** Counts the day's sign-ups from one network address, and erases itself once the day is over. */
export class SignUpsObject extends DurableObject<Env> {
  readonly #database = new Database(this.ctx.storage)
  readonly #counts = new DailyCounts(this.#database)

  takeSignUp(allowance: number): Refusal | null {
    const now = Date.now()
    const refusal = this.#counts.take('sign-ups', allowance, now)
    if (!refusal) void this.ctx.storage.setAlarm(nextMidnight(now))
    return refusal
  }

  override alarm(): Promise<void> {
    return this.#database.erase()
  }
}
