import { nextTickAt, passedDeadline, tick } from '../../match/deadlines.ts'
import { giveTimeBack } from '../../match/outages.ts'
import { seatAt } from '../../match/state.ts'
import { HOUR, SECOND } from '../../protocol/durations.ts'
import { hostFor } from '../../runtime/host.ts'
import type { Task } from '../../runtime/scheduler.ts'
import type { Env } from '../env.ts'
import { knownOutageEnd, outagesSince } from '../uptime/uptime.ts'
import type { CurrentMatch } from './current-match.ts'

interface TurnClockOwner extends CurrentMatch {
  /** Brings a player's seat up to date. */
  checkIn(player: string | null): Promise<unknown>
}

/** A turn expires this long after its match sees the deadline pass, so that a move which is on its way can arrive. */
export const GRACE = SECOND
// A deadline that is seen later than this gets no grace: if the server was that slow, its heartbeat shows an outage.
const LONGEST_LAG = 10 * SECOND

/** Sends reminders and expires turns, once it has given back the time for which the server could take no move. */
export class TurnClock implements Task {
  readonly name = 'clock'
  readonly #owner: TurnClockOwner
  readonly #env: Env
  /** When to look at this deadline again, unless an outage ends meanwhile. */
  #putOff: { deadline: number; until: number; outageEnd: number } | null = null

  constructor(owner: TurnClockOwner, env: Env) {
    this.#owner = owner
    this.#env = env
  }

  dueAt(): number | null {
    const match = this.#owner.state
    const due = match && nextTickAt(this.#owner.game, match)
    if (due === null || !match?.turn) return due
    const outageEnd = knownOutageEnd(this.#env)
    const putOff = this.#putOff
    if (putOff?.deadline === match.turn.deadline && putOff.outageEnd === outageEnd) return putOff.until
    return outageEnd > match.turn.creditedThrough ? 0 : due
  }

  async run(now: number): Promise<void> {
    const { state: match, game } = this.#owner
    const turn = match?.turn
    if (!match || !turn?.deadline) return this.#owner.update(tick)
    const { deadline, number } = turn
    const isOverdue = passedDeadline(game, match, now) !== null
    if (isOverdue && now < deadline + LONGEST_LAG && this.#putOff?.deadline !== deadline)
      return this.#lookAgain(deadline, now + GRACE)

    const hint = knownOutageEnd(this.#env)
    const asOf = Math.max(hint, now - (isOverdue ? GRACE : hostFor(this.#env).heartbeat.every))
    const { outages, downSince } = await outagesSince(this.#env, turn.creditedThrough, asOf)
    // The player may have gone away in time, and the news not have reached this match.
    if (isOverdue) await this.#owner.checkIn(seatAt(match, turn.seat).player)
    if (this.#owner.state?.turn?.number !== number) return

    this.#putOff = null
    const through = Math.max(hint, outages.at(-1)?.until ?? 0)
    if (through > turn.creditedThrough)
      this.#owner.update((_, current, at) => giveTimeBack(current, outages, through, at))
    // A deadline that has passed only while it asked has not had its grace.
    if (downSince === null) this.#owner.update((_, current, at) => tick(game, current, isOverdue ? at : now))
    else this.#waitOut(downSince)
  }

  /** A long outage is asked about less and less often. Its time is given back however late that is. */
  #waitOut(downSince: number): void {
    const [deadline, now] = [this.#owner.state?.turn?.deadline, Date.now()]
    const wait = Math.min(HOUR, Math.max(hostFor(this.#env).heartbeat.every, (now - downSince) / 4))
    if (deadline) this.#lookAgain(deadline, now + Math.ceil(wait))
  }

  #lookAgain(deadline: number, until: number): void {
    this.#putOff = { deadline, until, outageEnd: knownOutageEnd(this.#env) }
  }
}
