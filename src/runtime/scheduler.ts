import { HOUR, MINUTE, nextMidnight, SECOND } from '../protocol/durations.ts'
import { logFault } from './log.ts'
import { isAllowanceSpent } from './platform-faults.ts'

/** Work that an object has to do at some time, with no request to prompt it. */
export interface Task {
  name: string
  /** When it is next due, worked out from what is stored, or null if it has nothing to do. */
  dueAt(now: number): number | null
  run(now: number): void | Promise<void>
}

// An alarm this far overdue may be one that the platform has given up on.
const SUSPECT_AFTER = 2 * SECOND
// A sleeping object forgets its count of faults, so the quick tries all come before it can fall asleep.
const QUICK_TRIES = 4
const SLOW_RETRY = 5 * MINUTE

export function backOff(failures: number): number {
  return Math.min(HOUR, SECOND * 2 ** failures)
}

export function earliest(times: (number | null)[]): number | null {
  const due = times.filter((time) => time !== null)
  return due.length > 0 ? Math.min(...due) : null
}

function retryAt(error: unknown, failures: number, now: number): number {
  // Not just midnight, as the operator may move to the paid plan sooner.
  if (isAllowanceSpent(error)) return Math.min(now + HOUR, nextMidnight(now) + SECOND)
  return now + Math.max(backOff(failures), failures < QUICK_TRIES ? 0 : SLOW_RETRY)
}

/** Shares an object's one alarm between its tasks. A task that throws is tried again, and holds up no other. */
export class Scheduler {
  readonly #state: DurableObjectState
  readonly #tasks: Task[] = []
  readonly #faults = new Map<Task, { count: number; notBefore: number }>()
  #armedAt: number | null = null
  #lastRang = 0
  #running = false

  constructor(state: DurableObjectState) {
    this.#state = state
    // It only reads: an alarm set from a constructor could displace the one that woke the object.
    void state.blockConcurrencyWhile(async () => {
      try {
        this.#armedAt = await state.storage.getAlarm()
      } catch {
        // The next `arm` then sets the alarm, whatever it was.
      }
    })
  }

  /** Tasks run in the order in which they were added. */
  add(...tasks: Task[]): void {
    this.#tasks.push(...tasks)
  }

  /** Makes sure that the alarm rings by the time anything is due. */
  arm(): void {
    if (!this.#running) this.#setAlarm().catch((error) => this.#report('alarm', error))
  }

  /** Moves the alarm back to when something is next due, which spares a ringing for nothing. */
  relax(): void {
    const now = Date.now()
    // One that is about to ring is left to, since the platform may already be starting it.
    if (this.#running || this.#armedAt === null || this.#armedAt < now + SECOND) return
    const at = this.#nextRing(now)
    if (at !== this.#armedAt) this.#store(at).catch((error) => this.#report('alarm', error))
  }

  /** Rings at once. For when the platform has lost an alarm that the object's own storage still shows as set. */
  ringNow(): Promise<void> {
    this.#armedAt = Date.now()
    return this.#state.storage.setAlarm(this.#armedAt)
  }

  /**
   * The alarm's handler. The platform retries a throw for two minutes and then never again, so it throws only if it
   * cannot set the next alarm.
   */
  async ring(info?: AlarmInvocationInfo): Promise<void> {
    this.#lastRang = info?.scheduledTime ?? 0
    this.#running = true
    for (const task of this.#tasks) await this.runIfDue(task)
    this.#running = false
    this.#armedAt = null
    await this.#setAlarm()
  }

  async runIfDue(task: Task, asOf = Date.now()): Promise<void> {
    const now = Date.now()
    if ((this.#faults.get(task)?.notBefore ?? 0) > now) return
    try {
      const due = task.dueAt(now)
      if (due !== null && due <= asOf) await task.run(now)
      this.#faults.delete(task)
    } catch (error) {
      this.#noteFault(task, error, now)
    }
  }

  /** Setting the alarm is a write, so an earlier one is left alone. */
  async #setAlarm(): Promise<void> {
    const now = Date.now()
    const at = this.#nextRing(now)
    if (at === null || (this.#armedAt !== null && this.#armedAt <= at && this.#armedAt > now - SUSPECT_AFTER)) return
    await this.#store(at)
  }

  #nextRing(now: number): number | null {
    const due = earliest(this.#tasks.map((task) => this.#dueAt(task, now)))
    if (due === null) return null
    // An alarm that is set to the time of the one that is ringing never rings, and Cloudflare's clock stands at that time.
    return Math.max(due, now) === this.#lastRang ? this.#lastRang + 1 : Math.max(due, now)
  }

  async #store(at: number | null): Promise<void> {
    this.#armedAt = at
    try {
      await (at === null ? this.#state.storage.deleteAlarm() : this.#state.storage.setAlarm(at))
    } catch (error) {
      this.#armedAt = null
      throw error
    }
  }

  #dueAt(task: Task, now: number): number | null {
    const notBefore = this.#faults.get(task)?.notBefore ?? 0
    try {
      const due = task.dueAt(now)
      return due === null ? null : Math.max(due, notBefore)
    } catch (error) {
      return notBefore > now ? notBefore : this.#noteFault(task, error, now)
    }
  }

  /** Gives the time of the next try. */
  #noteFault(task: Task, error: unknown, now: number): number {
    const count = this.#faults.get(task)?.count ?? 0
    const notBefore = retryAt(error, count, now)
    this.#faults.set(task, { count: count + 1, notBefore })
    this.#report(task.name, error)
    return notBefore
  }

  #report(task: string, error: unknown): void {
    logFault('task.failed', error, { task, object: this.#state.id.toString() })
  }
}
