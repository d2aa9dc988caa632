import type { Refusal } from '../../../protocol/refusal.ts'
import { allowanceUsed, type DailyCounts, dayOf } from '../../../runtime/daily-counts.ts'
import { settingsOf } from '../../../runtime/settings.ts'

const KIND = 'mails'

/** A player's MAILS_PER_DAY. It is asked for each waiting mail, so the count is kept in memory. */
export class MailAllowance {
  readonly #counts: DailyCounts
  readonly #env: object
  #today: { day: number; used: number } | null = null

  constructor(counts: DailyCounts, env: object) {
    this.#counts = counts
    this.#env = env
  }

  check(now: number): Refusal | null {
    if (this.#today?.day !== dayOf(now)) this.#today = { day: dayOf(now), used: this.#counts.used(KIND, now) }
    const { MAILS_PER_DAY } = settingsOf(this.#env)
    return this.#today.used < MAILS_PER_DAY ? null : allowanceUsed(MAILS_PER_DAY, KIND, now)
  }

  count(now: number): void {
    this.#today = { day: dayOf(now), used: this.#counts.add(KIND, 1, now) }
  }
}
