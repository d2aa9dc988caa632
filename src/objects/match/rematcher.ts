import type { NewMatch } from '../../match/create.ts'
import { offerRematch } from '../../match/rematch.ts'
import { isOver } from '../../match/state.ts'
import { SECOND } from '../../protocol/durations.ts'
import type { Task } from '../../runtime/scheduler.ts'
import { inTime } from '../../runtime/timeout.ts'
import type { Env } from '../env.ts'
import { matchAt } from '../ids.ts'
import type { PendingRematch } from './match-store.ts'
import type { StoredMatch } from './stored-match.ts'

// The request that asked for the rematch gets this long to make it before the alarm steps in.
const HEAD_START = 5 * SECOND

/** Makes a match's rematch. No transaction spans two objects, so the plan, with the new id, is stored first. */
export class Rematcher implements Task {
  readonly name = 'rematch'
  readonly #stored: StoredMatch
  readonly #env: Env

  constructor(stored: StoredMatch, env: Env) {
    this.#stored = stored
    this.#env = env
  }

  /** Keeps this plan, unless another has come first. */
  intend(founding: NewMatch, replaces: string | null, now: number): void {
    if (this.#unfinishedPlan() || this.#stored.state?.rematch !== replaces) return
    this.#stored.store.savePendingRematch({ founding, replaces, dueAt: now + HEAD_START })
    this.#stored.scheduler.arm()
  }

  dueAt(): number | null {
    return this.#unfinishedPlan()?.dueAt ?? null
  }

  async run(): Promise<void> {
    const plan = this.#unfinishedPlan()
    if (!plan) return
    const caller = { player: null, token: null, invite: null, inviteOrigin: null }
    await inTime(matchAt(this.#env, plan.founding.id).create(plan.founding, caller))
    this.#stored.update((match, now) => offerRematch(match, plan.founding, plan.replaces ?? null, now))
  }

  #unfinishedPlan(): PendingRematch | null {
    const match = this.#stored.state
    const plan = match && isOver(match) ? this.#stored.store.pendingRematch() : null
    return match?.rematch === (plan?.replaces ?? null) ? plan : null
  }
}
