import { scaled } from '../../../limits/prices.ts'
import type { Refusal } from '../../../protocol/refusal.ts'
import { allowanceUsed, type DailyCounts, dayOf } from '../../../runtime/daily-counts.ts'
import { settingsOf } from '../../../runtime/settings.ts'
import type { AccountStore } from '../account/account.ts'
import type { PlayerCore } from '../core.ts'

const KIND = 'mails'

/** A player's MAILS_PER_DAY. It is asked for each waiting mail, so the count is kept in memory. */
export class MailAllowance {
  readonly #counts: DailyCounts
  readonly #account: AccountStore
  readonly #env: object
  #today: { day: number; used: number } | null = null

  constructor({ counts, account, env }: PlayerCore) {
    this.#counts = counts
    this.#account = account
    this.#env = env
  }

  check(now: number): Refusal | null {
    if (this.#today?.day !== dayOf(now)) this.#today = { day: dayOf(now), used: this.#counts.used(KIND, now) }
    const most = scaled(settingsOf(this.#env).MAILS_PER_DAY, this.#account.load().trusted)
    return this.#today.used < most ? null : allowanceUsed(most, KIND, now)
  }

  count(now: number): void {
    this.#today = { day: dayOf(now), used: this.#counts.add(KIND, 1, now) }
  }
}
