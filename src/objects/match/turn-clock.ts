import { nextTickAt, passedDeadline, restartClock, tick } from '../../match/deadlines.ts'
import { type MatchState, seatAt } from '../../match/state.ts'
import { MINUTE, SECOND } from '../../protocol/durations.ts'
import { nextMidnight, wasOutageBetween } from '../../runtime/outages.ts'
import type { Task } from '../../runtime/scheduler.ts'
import { settingsOf } from '../../runtime/settings.ts'
import type { Budget } from '../../runtime/work-meter.ts'
import type { Env } from '../env.ts'
import type { CurrentMatch } from './current-match.ts'

interface TurnClockOwner extends CurrentMatch {
  checkIn(player: string | null): Promise<Budget>
}

/** A turn expires this long after its deadline, so that a move which reached the server in time can reach its match. */
export const GRACE = SECOND
// An alarm that is later than this shows that the server was away or busy. Cloudflare's may be a minute late anyway.
const MOST_LATE = { oneMachine: 750, cloudflare: 70 * SECOND }
// A player has at least this long between the end of an outage and the loss of a turn.
const TIME_TO_RETURN = MINUTE

/** Sends reminders and expires turns, but never one whose deadline passed while the server could not take a move. */
export class TurnClock implements Task {
  readonly name = 'clock'
  readonly #owner: TurnClockOwner
  readonly #env: Env
  /** A deadline that was seen to pass, and when to look at it again. */
  #watched: { deadline: number; until: number } | null = null

  constructor(owner: TurnClockOwner, env: Env) {
    this.#owner = owner
    this.#env = env
  }

  dueAt(): number | null {
    const match = this.#owner.state
    const due = match && nextTickAt(this.#owner.game, match)
    return due !== null && this.#watched && this.#watched.deadline === match?.turn?.deadline ? this.#watched.until : due
  }

  async run(now: number): Promise<void> {
    const match = this.#owner.state
    const deadline = match && passedDeadline(this.#owner.game, match, now)
    if (!match?.turn || !deadline) return this.#owner.update(tick)
    const { player } = seatAt(match, match.turn.seat)
    if (this.#wasOutage(match, deadline, now)) return this.#owner.update((_, current, at) => restartClock(current, at))
    if (now < deadline + GRACE) {
      this.#watched = { deadline, until: deadline + GRACE }
      return
    }
    // The player may have gone away in time, and the news not have reached this match.
    if ((await this.#owner.checkIn(player)) !== 'ample') this.#watched = { deadline, until: nextMidnight(now) }
    else if (this.#owner.state?.turn?.deadline === deadline) this.#owner.update(tick)
  }

  #wasOutage({ clock }: MatchState, deadline: number, now: number): boolean {
    const { SERVING_SINCE } = settingsOf(this.#env)
    const expectedAt = this.#watched?.deadline === deadline ? deadline + GRACE : deadline
    const from = deadline - Math.min(TIME_TO_RETURN, (clock.turnSeconds ?? 0) * SECOND) + 1
    if (SERVING_SINCE === undefined) return now - expectedAt > MOST_LATE.cloudflare || wasOutageBetween(from, now)
    return now - expectedAt > MOST_LATE.oneMachine || wasOutageBetween(from, now) || SERVING_SINCE >= from
  }
}
