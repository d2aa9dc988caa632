import { isOver, type MatchState, peopleIn } from '../../match/state.ts'
import { DAY } from '../../protocol/durations.ts'
import type { Task } from '../../runtime/scheduler.ts'
import { settingsOf } from '../../runtime/settings.ts'
import { inTime } from '../../runtime/timeout.ts'
import type { Env } from '../env.ts'
import { playerAt } from '../ids.ts'

interface RetentionOwner {
  readonly state: MatchState | null
  erase(): Promise<void>
}

/** Deletes a match that has been over and quiet for RETENTION_DAYS, if the operator has set that. */
export class Retention implements Task {
  readonly name = 'retention'
  readonly #owner: RetentionOwner
  readonly #env: Env

  constructor(owner: RetentionOwner, env: Env) {
    this.#owner = owner
    this.#env = env
  }

  dueAt(): number | null {
    const [match, days] = [this.#owner.state, settingsOf(this.#env).RETENTION_DAYS]
    // A rated match stays until its result has been counted.
    return match && isOver(match) && !match.contestants && days !== undefined ? match.updatedAt + days * DAY : null
  }

  /** The inboxes go first: once the match is gone, nothing is left to try them again. */
  async run(): Promise<void> {
    const match = this.#owner.state
    if (!match) return
    await Promise.all(peopleIn(match).map((player) => inTime(playerAt(this.#env, player).forgetMatch(match.id))))
    await this.#owner.erase()
  }
}
