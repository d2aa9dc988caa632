import type { Change } from '../../match/draft.ts'
import { SECOND } from '../../protocol/durations.ts'
import { logFault } from '../../runtime/log.ts'
import { backOff, type Task } from '../../runtime/scheduler.ts'
import { inTime } from '../../runtime/timeout.ts'

/** Who has yet to hear of a match's changes. It is stored with the match, in the same row. */
export interface PendingUpdates {
  revision: number
  /** By recipient: the revision that they need, and the last event that they are known to have. */
  to: Record<string, { revision: number; after: number }>
  /** When the alarm takes over from the timer. */
  dueAt: number | null
  failures: number
}

export const NOTHING_PENDING: PendingUpdates = { revision: 0, to: {}, dueAt: null, failures: 0 }

interface Carrier {
  /** Sends the match as it is now. Gives the last event that the recipient then has, and whether that is all. */
  tell(recipient: string, revision: number, after: number): Promise<{ through: number; complete: boolean }>
  save(debts: PendingUpdates): void
}

// Quick changes are gathered into one update.
const GATHER = 200
// Before the object hibernates, so that the alarm still knows what the timer has done and need not repeat it.
const SAFETY_NET = 5 * SECOND

/** Tells inboxes and the lobby of changes, after the answer, until each has heard. */
export class Outbox implements Task {
  readonly name = 'outbox'
  readonly #carrier: Carrier
  #debts = NOTHING_PENDING
  #timer: ReturnType<typeof setTimeout> | null = null

  constructor(carrier: Carrier) {
    this.#carrier = carrier
  }

  /** Takes up what was pending when the object last slept. The alarm sees to it. */
  restore(debts: PendingUpdates): void {
    this.#debts = debts
  }

  /** The debts to store with a change that these recipients should hear of. */
  owing(recipients: string[], { match, events }: Change, now: number): PendingUpdates {
    if (recipients.length === 0) return this.#debts
    const revision = this.#debts.revision + 1
    const to = { ...this.#debts.to }
    for (const recipient of recipients) {
      to[recipient] = { revision, after: to[recipient]?.after ?? match.lastEvent - events.length }
    }
    return {
      ...this.#debts,
      revision,
      to,
      dueAt: Math.min(this.#debts.dueAt ?? Number.POSITIVE_INFINITY, now + SAFETY_NET),
    }
  }

  /** Takes on debts that have been stored. */
  adopt(debts: PendingUpdates): void {
    if (debts === this.#debts) return
    this.#debts = debts
    this.#timer ??= setTimeout(() => {
      this.#timer = null
      void this.#pay()
    }, GATHER)
  }

  dueAt(): number | null {
    return this.#debts.dueAt
  }

  async run(): Promise<void> {
    const failures = (await this.#pay()) ? 0 : this.#debts.failures + 1
    const settled = Object.keys(this.#debts.to).length === 0
    const debts = {
      ...this.#debts,
      failures,
      dueAt: settled ? null : Date.now() + Math.max(SAFETY_NET, backOff(failures)),
    }
    this.#carrier.save(debts)
    this.#debts = debts
  }

  async #pay(): Promise<boolean> {
    const paid = await Promise.all(
      Object.entries(this.#debts.to).map(([recipient, { after }]) => this.#tell(recipient, after)),
    )
    return paid.every(Boolean)
  }

  async #tell(recipient: string, after: number): Promise<boolean> {
    const { revision } = this.#debts
    try {
      const { through, complete } = await inTime(this.#carrier.tell(recipient, revision, after))
      const { [recipient]: debt, ...others } = this.#debts.to
      if (!debt) return true
      const rest = { [recipient]: { ...debt, after: Math.max(debt.after, through) } }
      this.#debts = { ...this.#debts, to: complete && debt.revision <= revision ? others : { ...others, ...rest } }
      return true
    } catch (error) {
      logFault('update.failed', error, { recipient })
      return false
    }
  }
}
