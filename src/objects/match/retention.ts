import { isOver } from '../../match/state.ts'
import { DAY } from '../../protocol/durations.ts'
import { type Env, settingsOf } from '../env.ts'
import { playerAt } from '../ids.ts'
import type { Task } from '../scheduler.ts'
import { inTime } from '../timeout.ts'
import type { LiveMatch } from './live-match.ts'

/** Deletes a match that has been over and quiet for RETENTION_DAYS, if the operator has set that. */
export class Retention implements Task {
  readonly name = 'retention'
  readonly #live: LiveMatch
  readonly #env: Env

  constructor(live: LiveMatch, env: Env) {
    this.#live = live
    this.#env = env
  }

  dueAt(): number | null {
    const [match, days] = [this.#live.state, settingsOf(this.#env).RETENTION_DAYS]
    return match && isOver(match) && days !== undefined ? match.updatedAt + days * DAY : null
  }

  /** The inboxes go first: once the match is gone, nothing is left to try them again. */
  async run(): Promise<void> {
    const match = this.#live.state
    if (!match) return
    const players = match.seats.flatMap(({ player }) => player ?? [])
    await Promise.all(players.map((player) => inTime(playerAt(this.#env, player).forgetMatch(match.id))))
    await this.#live.erase()
  }
}
