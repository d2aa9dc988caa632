import { refundBanks } from '../../match/outages.ts'
import { hostFor } from '../../runtime/host.ts'
import type { Task } from '../../runtime/scheduler.ts'
import type { Env } from '../env.ts'
import { outagesSince } from '../uptime/uptime.ts'
import type { CurrentMatch } from './current-match.ts'

/** A move does not wait to ask whether the clocks were standing, so what it took from the bank is checked afterwards. */
export class BankRefunds implements Task {
  readonly name = 'bank-refunds'
  readonly #owner: CurrentMatch
  readonly #env: Env

  constructor(owner: CurrentMatch, env: Env) {
    this.#owner = owner
    this.#env = env
  }

  dueAt(): number | null {
    return this.#since() === null ? null : 0
  }

  async run(now: number): Promise<void> {
    const since = this.#since()
    if (since === null) return
    const { outages, downSince } = await outagesSince(this.#env, since, now - hostFor(this.#env).heartbeat.every)
    const all = downSince === null ? outages : [...outages, { from: downSince, until: Date.now() }]
    this.#owner.update((_, match, at) => refundBanks(match, all, at))
  }

  #since(): number | null {
    const match = this.#owner.state
    const times = match?.turn ? match.seats.flatMap(({ bankDraw }) => bankDraw?.from ?? []) : []
    return times.length > 0 ? Math.min(...times) : null
  }
}
