import { DurableObject } from 'cloudflare:workers'
import { DAY, MINUTE } from '../../protocol/durations.ts'
import type { Refusal } from '../../protocol/refusal.ts'
import { DAILY_COUNTS_TABLE, DailyCounts } from '../../runtime/daily-counts.ts'
import { Database } from '../../runtime/database.ts'
import { nextMidnight } from '../../runtime/outages.ts'
import type { Env } from '../env.ts'

const ADDRESS_MIGRATIONS = [DAILY_COUNTS_TABLE]

/** Counts the day's sign-ups from one address, and erases itself once the day is over. */
export class AddressObject extends DurableObject<Env> {
  readonly #database = new Database(this.ctx.storage, ADDRESS_MIGRATIONS)

  takeSignUp(allowance: number): Refusal | null {
    const now = Date.now()
    const refusal = this.#database.create(() => new DailyCounts(this.#database).take('sign-ups', allowance, now))
    if (!refusal) void this.ctx.storage.setAlarm(nextMidnight(now))
    return refusal
  }

  /** Throws if storage cannot be written. Unless `afresh`, a write from the last minute is proof enough. */
  checkStorage(afresh: boolean): void {
    const now = Date.now()
    const counts = new DailyCounts(this.#database)
    const minute = Math.floor((now % DAY) / MINUTE) + 1
    this.#database.create(() => {
      const last = counts.used('checked', now)
      if (afresh || last !== minute) counts.add('checked', minute - last, now)
    })
  }

  override alarm(): Promise<void> {
    return this.#database.erase()
  }
}
