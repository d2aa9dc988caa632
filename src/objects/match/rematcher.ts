import type { NewMatch } from '../../match/create.ts'
import { offerRematch } from '../../match/rematch.ts'
import type { Settings } from '../../match/state.ts'
import { isOver } from '../../match/state.ts'
import { SECOND } from '../../protocol/durations.ts'
import type { Scheduler, Task } from '../../runtime/scheduler.ts'
import { inTime } from '../../runtime/timeout.ts'
import type { Env } from '../env.ts'
import { matchAt } from '../ids.ts'
import type { CurrentMatch } from './current-match.ts'
import type { MatchStore, PendingRematch } from './match-store.ts'

interface RematcherOwner extends CurrentMatch {
  readonly store: Pick<MatchStore, 'pendingRematch' | 'savePendingRematch'>
  readonly scheduler: Pick<Scheduler, 'arm'>
}

export interface RematchFacts extends Pick<Settings, 'visibility' | 'clock' | 'rated'> {
  /** The latest rematch's id, or null if nobody has asked for one. */
  rematch: string | null
  /** Those whom a new one would invite. */
  others: string[]
}

// The request that asked for the rematch gets this long to make it before the alarm steps in.
const HEAD_START = 5 * SECOND

/** Makes a match's rematch. No transaction spans two objects, so the plan, with the new id, is stored first. */
export class Rematcher implements Task {
  readonly name = 'rematch'
  readonly #owner: RematcherOwner
  readonly #env: Env

  constructor(owner: RematcherOwner, env: Env) {
    this.#owner = owner
    this.#env = env
  }

  /** Keeps this plan, unless another has come first. */
  intend(founding: NewMatch, replaces: string | null, now: number): void {
    if (this.#unfinishedPlan() || this.#owner.state?.rematch !== replaces) return
    this.#owner.store.savePendingRematch({ founding, replaces, dueAt: now + HEAD_START })
    this.#owner.scheduler.arm()
  }

  dueAt(): number | null {
    return this.#unfinishedPlan()?.dueAt ?? null
  }

  async run(): Promise<void> {
    const plan = this.#unfinishedPlan()
    if (!plan) return
    const caller = { player: null, token: null, invite: null, inviteOrigin: null }
    await inTime(matchAt(this.#env, plan.founding.id).create(plan.founding, caller))
    this.#owner.update((_, match, now) => offerRematch(match, plan.founding, plan.replaces, now))
  }

  #unfinishedPlan(): PendingRematch | null {
    const match = this.#owner.state
    const plan = match && isOver(match) ? this.#owner.store.pendingRematch() : null
    return plan && plan.replaces === match?.rematch ? plan : null
  }
}
