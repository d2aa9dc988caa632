import { DurableObject } from 'cloudflare:workers'
import { DAY } from '../../protocol/durations.ts'
import type { Refusal } from '../../protocol/refusal.ts'
import { DAILY_COUNTS_TABLE, DailyCounts, dayOf } from '../../runtime/daily-counts.ts'
import { Database } from '../../runtime/database.ts'
import type { Env } from '../env.ts'

const ADDRESS_MIGRATIONS = [DAILY_COUNTS_TABLE]

/** Counts the day's sign-ups from one address, and erases itself once the day is over. */
export class AddressObject extends DurableObject<Env> {
  readonly #database = new Database(this.ctx.storage, ADDRESS_MIGRATIONS)

  takeSignUp(allowance: number): Refusal | null {
    const now = Date.now()
    const refusal = this.#database.create(() => new DailyCounts(this.#database).take('sign-ups', allowance, now))
    if (!refusal) void this.ctx.storage.setAlarm((dayOf(now) + 1) * DAY)
    return refusal
  }

  override alarm(): Promise<void> {
    return this.#database.erase()
  }
}
