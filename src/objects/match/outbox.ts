import type { Change } from '../../match/draft.ts'
import { SECOND } from '../../protocol/durations.ts'
import { logFault } from '../../runtime/log.ts'
import { backOff, type Task } from '../../runtime/scheduler.ts'
import { inTime } from '../../runtime/timeout.ts'
import type { Recipient } from './recipients.ts'

/** Who has yet to hear of a match's changes. It is stored with the match, in the same row. */
export interface PendingUpdates {
  revision: number
  /** By `keyOf` each recipient: the revision that they need, and the last event that they are known to have. */
  to: Record<string, { revision: number; after: number }>
  /** When the alarm takes over from the timer. */
  dueAt: number | null
  failures: number
}

export const NOTHING_PENDING: PendingUpdates = { revision: 0, to: {}, dueAt: null, failures: 0 }

function keyOf(recipient: Recipient): string {
  return recipient.kind === 'player' ? recipient.id : recipient.kind
}

function recipientOf(key: string): Recipient {
  return key === 'lobby' || key === 'tournament' || key === 'organiser' || key === 'counts' || key === 'ratings'
    ? { kind: key }
    : { kind: 'player', id: key }
}

interface OutboxOwner {
  /** Sends the match as it is now. Gives the last event that the recipient then has, and whether that is all. */
  tell(recipient: Recipient, revision: number, after: number): Promise<{ through: number; complete: boolean }>
  save(pending: PendingUpdates): void
  /** Called when nothing is left for the alarm to do here. */
  onSettled(): void
}

// Quick changes are gathered into one update.
const GATHER = 200
// With this many changes in one gathering, nobody is waiting for an inbox, so the next may take longer.
const QUICK_PLAY = { changes: 4, gather: 900 }
// Before the object hibernates, so that the alarm still knows what the timer has done and need not repeat it.
const SAFETY_NET = 5 * SECOND

/** Tells inboxes and the lobby of changes, after the answer, until each has heard. */
export class Outbox implements Task {
  readonly name = 'outbox'
  readonly #owner: OutboxOwner
  #pending = NOTHING_PENDING
  #savedAt = 0
  #sentAt = 0
  /** How many changes the latest timer has covered. */
  #gathered = 0
  #timer: ReturnType<typeof setTimeout> | null = null

  constructor(owner: OutboxOwner) {
    this.#owner = owner
  }

  /** Takes up what was pending when the object last slept. The alarm sees to it. */
  restore(pending: PendingUpdates): void {
    this.#pending = pending
  }

  /** What is pending once these recipients should hear of a change too. Store it with the change. */
  withChange(recipients: Recipient[], { match, events }: Change, now: number): PendingUpdates {
    if (recipients.length === 0) return this.#pending
    const revision = this.#pending.revision + 1
    const to = { ...this.#pending.to }
    for (const key of recipients.map(keyOf)) {
      to[key] = { revision, after: to[key]?.after ?? match.lastEvent - events.length }
    }
    return {
      ...this.#pending,
      revision,
      to,
      dueAt: Math.min(this.#pending.dueAt ?? Number.POSITIVE_INFINITY, now + SAFETY_NET),
    }
  }

  /** Starts to send what has been stored. */
  adopt(pending: PendingUpdates): void {
    if (this.#timer !== null) this.#gathered += 1
    if (pending === this.#pending) return
    this.#pending = pending
    if (this.#timer !== null) return
    const isQuick = this.#gathered >= QUICK_PLAY.changes && Math.abs(Date.now() - this.#sentAt) < QUICK_PLAY.gather
    this.#gathered = 1
    this.#timer = setTimeout(
      () => {
        this.#timer = null
        this.#sentAt = Date.now()
        this.#tellAndSettle().catch((error) => logFault('update.failed', error))
      },
      isQuick ? QUICK_PLAY.gather : GATHER,
    )
  }

  dueAt(): number | null {
    return this.#pending.dueAt
  }

  async run(): Promise<void> {
    const failures = (await this.tellAll()) ? 0 : this.#pending.failures + 1
    const dueAt = this.#isSettled() ? null : Date.now() + Math.max(SAFETY_NET, backOff(failures))
    this.#save({ ...this.#pending, failures, dueAt })
  }

  /** A lone change spares the alarm its ringing. In quick play that would cost two writes a turn, so there it rings. */
  async #tellAndSettle(): Promise<void> {
    await this.tellAll()
    if (!this.#isSettled() || this.#pending.dueAt === null || Date.now() < this.#savedAt + SAFETY_NET) return
    this.#save({ ...this.#pending, failures: 0, dueAt: null })
    this.#owner.onSettled()
  }

  #isSettled(): boolean {
    return Object.keys(this.#pending.to).length === 0
  }

  #save(pending: PendingUpdates): void {
    this.#owner.save(pending)
    this.#pending = pending
    this.#savedAt = Date.now()
  }

  async tellAll(): Promise<boolean> {
    const told = await Promise.all(Object.entries(this.#pending.to).map(([key, { after }]) => this.#tell(key, after)))
    return told.every(Boolean)
  }

  async #tell(key: string, after: number): Promise<boolean> {
    const { revision } = this.#pending
    try {
      const { through, complete } = await inTime(this.#owner.tell(recipientOf(key), revision, after))
      const { [key]: needed, ...others } = this.#pending.to
      if (!needed) return true
      const rest = { [key]: { ...needed, after: Math.max(needed.after, through) } }
      this.#pending = {
        ...this.#pending,
        to: complete && needed.revision <= revision ? others : { ...others, ...rest },
      }
      return true
    } catch (error) {
      logFault('update.failed', error, { recipient: key })
      return false
    }
  }
}
