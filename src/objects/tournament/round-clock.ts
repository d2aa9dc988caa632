import { HOUR, MINUTE } from '../../protocol/durations.ts'
import type { Task } from '../../runtime/scheduler.ts'
import {
  advance,
  type Draw,
  giveTimeBack,
  nextStepAt,
  restartRound,
  wholeRoundLeftUntil,
} from '../../tournaments/rounds.ts'
import type { TournamentState } from '../../tournaments/state.ts'
import type { Env } from '../env.ts'
import { outagesSince } from '../uptime/uptime.ts'

interface RoundClockOwner {
  readonly state: TournamentState | null
  draw(): Promise<Draw>
  update(decide: (tournament: TournamentState, now: number) => TournamentState): void
}

/** Starts the tournament, pairs each round and ends it. A round's time stands while nobody can move. */
export class RoundClock implements Task {
  readonly name = 'round-clock'
  readonly #owner: RoundClockOwner
  readonly #env: Env
  #notBefore = 0

  constructor(owner: RoundClockOwner, env: Env) {
    this.#owner = owner
    this.#env = env
  }

  dueAt(): number | null {
    const { state } = this.#owner
    const due = state && (this.#isHeld(state) ? wholeRoundLeftUntil(state) : nextStepAt(state))
    return due ? Math.max(due, this.#notBefore) : due
  }

  async run(now: number): Promise<void> {
    const draw = await this.#owner.draw()
    const { state } = this.#owner
    if (state && this.#isHeld(state)) return this.#owner.update(restartRound)
    if (state?.roundClock && nextStepAt(state) !== 0) {
      const { outages, downSince } = await outagesSince(this.#env, state.roundClock.creditedThrough, now)
      this.#owner.update((tournament) => giveTimeBack(tournament, outages))
      if (downSince !== null) {
        this.#notBefore = now + Math.min(HOUR, Math.max(MINUTE, now - downSince))
        return
      }
    }
    this.#owner.update((tournament, at) => advance(tournament, draw, at))
  }

  /** Whether the round waits for matches whose game the server lacks. */
  #isHeld(state: TournamentState): boolean {
    const isRunning = state.roundClock !== null && nextStepAt(state) !== 0
    return isRunning && !this.#env.GAMES.find(state.settings.game, state.rulesVersion)
  }
}
