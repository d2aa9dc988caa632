import type { Founding } from '../../match/create.ts'
import { offerRematch } from '../../match/rematch.ts'
import { isOver } from '../../match/state.ts'
import { SECOND } from '../../protocol/durations.ts'
import type { Env } from '../env.ts'
import { matchAt } from '../ids.ts'
import type { Task } from '../scheduler.ts'
import { inTime } from '../timeout.ts'
import type { LiveMatch } from './live-match.ts'
import type { RematchPlan } from './match-store.ts'

// The request that asked for the rematch gets this long to make it before the alarm steps in.
const HEAD_START = 5 * SECOND

/** Makes a match's one rematch. No transaction spans two objects, so the plan, with the new id, is stored first. */
export class Rematcher implements Task {
  readonly name = 'rematch'
  readonly #live: LiveMatch
  readonly #env: Env

  constructor(live: LiveMatch, env: Env) {
    this.#live = live
    this.#env = env
  }

  /** Keeps this plan, unless there is one already. */
  intend(founding: Founding, now: number): void {
    this.#live.store.saveRematchPlan({ founding, dueAt: now + HEAD_START })
    this.#live.scheduler.arm()
  }

  dueAt(): number | null {
    return this.#unfinishedPlan()?.dueAt ?? null
  }

  async run(): Promise<void> {
    const plan = this.#unfinishedPlan()
    if (!plan) return
    const caller = { player: null, token: null, invite: null, inviteOrigin: null }
    await inTime(matchAt(this.#env, plan.founding.id).create(plan.founding, caller))
    this.#live.update((match, now) => offerRematch(match, plan.founding, now))
  }

  #unfinishedPlan(): RematchPlan | null {
    const match = this.#live.state
    return match && isOver(match) && match.rematch === null ? this.#live.store.rematchPlan() : null
  }
}
