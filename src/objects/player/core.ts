import type { Outcome } from '../../protocol/refusal.ts'
import { DailyCounts } from '../../runtime/daily-counts.ts'
import { Database } from '../../runtime/database.ts'
import { Scheduler } from '../../runtime/scheduler.ts'
import type { Identity } from '../caller.ts'
import { unknownToken } from '../caller.ts'
import { Deliveries } from '../delivery/deliveries.ts'
import type { Env } from '../env.ts'
import { AccountStore } from './account/account.ts'
import type { Feature } from './feature.ts'
import { PLAYER_MIGRATIONS } from './migrations/all.ts'
import { Tokens } from './tokens/tokens.ts'

/** What all of a player's features share. */
export class PlayerCore {
  readonly env: Env
  readonly database: Database
  readonly scheduler: Scheduler
  readonly deliveries: Deliveries
  readonly counts: DailyCounts
  readonly account: AccountStore
  readonly tokens: Tokens
  readonly #features: Feature[] = []

  constructor(state: DurableObjectState, env: Env) {
    this.env = env
    this.database = new Database(state.storage, PLAYER_MIGRATIONS)
    this.scheduler = new Scheduler(state)
    this.deliveries = new Deliveries(this.database, this.scheduler, env)
    this.counts = new DailyCounts(this.database)
    this.account = new AccountStore(this.database)
    this.tokens = new Tokens(this.database, this.features)
    const { queue, sender } = this.deliveries
    this.add({
      tasks: [sender],
      onTokenRevoked: (token) => queue.endpoints.removeWhere(({ madeWith }) => madeWith === token),
      erase: () => {
        queue.endpoints.removeWhere(() => true)
        this.counts.erase()
      },
    })
  }

  /** In the order in which they were made. */
  get features(): readonly Feature[] {
    return this.#features
  }

  add(feature: Feature): void {
    this.#features.push(feature)
    this.scheduler.add(...(feature.tasks ?? []))
  }

  /** The Worker may trust a token for a few seconds after it is revoked. Here it stops at once. */
  async as<Value>(
    who: Identity,
    work: (now: number) => Outcome<Value> | Promise<Outcome<Value>>,
  ): Promise<Outcome<Value>> {
    return this.tokens.has(who.token) ? work(Date.now()) : unknownToken()
  }

  /** Stores a change that others must hear of, and begins to tell them before it is answered. */
  async commit<Value>(work: (now: number) => Outcome<Value>): Promise<Outcome<Value>> {
    const now = Date.now()
    const outcome = this.database.transaction(() => work(now))
    this.scheduler.arm()
    await Promise.all(this.#features.map((feature) => feature.afterCommit?.(now)))
    return outcome
  }

  commitAs<Value>(who: Identity, work: (now: number) => Outcome<Value>): Promise<Outcome<Value>> {
    return this.as(who, () => this.commit(work))
  }
}
