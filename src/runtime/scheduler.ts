import { HOUR, SECOND } from '../protocol/durations.ts'
import { logFault } from './log.ts'

/** Work that an object has to do at some time, with no request to prompt it. */
export interface Task {
  name: string
  /** When it is next due, worked out from what is stored, or null if it has nothing to do. */
  dueAt(now: number): number | null
  run(now: number): void | Promise<void>
}

// An alarm this far overdue may be one that the platform has given up on.
const SUSPECT_AFTER = 2 * SECOND

export function backOff(failures: number): number {
  return Math.min(HOUR, SECOND * 2 ** failures)
}

export function earliest(times: (number | null)[]): number | null {
  const due = times.filter((time) => time !== null)
  return due.length > 0 ? Math.min(...due) : null
}

/** Shares an object's one alarm between its tasks. */
export class Scheduler {
  readonly #state: DurableObjectState
  readonly #tasks: Task[] = []
  readonly #faults = new Map<Task, { count: number; notBefore: number }>()
  #armedAt: number | null = null
  #running = false

  constructor(state: DurableObjectState) {
    this.#state = state
    // It only reads: an alarm set from a constructor could displace the one that woke the object.
    void state.blockConcurrencyWhile(async () => {
      this.#armedAt = await state.storage.getAlarm()
    })
  }

  /** Tasks run in the order in which they were added. */
  add(...tasks: Task[]): void {
    this.#tasks.push(...tasks)
  }

  /** Makes sure that the alarm rings by the time anything is due. Setting it is a write, so an earlier one is left alone. */
  arm(): void {
    if (this.#running) return
    const now = Date.now()
    const due = earliest(this.#tasks.map((task) => this.#dueAt(task, now)))
    if (due === null) return
    const at = Math.max(due, now)
    if (this.#armedAt !== null && this.#armedAt <= at && this.#armedAt > now - SUSPECT_AFTER) return
    this.#armedAt = at
    void this.#state.storage.setAlarm(at)
  }

  /** The alarm's handler. It never throws, because the platform stops retrying after two minutes. */
  async ring(): Promise<void> {
    this.#running = true
    try {
      for (const task of this.#tasks) await this.runIfDue(task)
    } finally {
      this.#running = false
      this.#armedAt = null
    }
    this.arm()
  }

  async runIfDue(task: Task): Promise<void> {
    const now = Date.now()
    const due = this.#dueAt(task, now)
    if (due === null || due > now) return
    try {
      await task.run(now)
      this.#faults.delete(task)
    } catch (error) {
      const count = this.#faults.get(task)?.count ?? 0
      this.#faults.set(task, { count: count + 1, notBefore: now + backOff(count) })
      logFault('task.failed', error, { task: task.name, object: this.#state.id.toString() })
    }
  }

  #dueAt(task: Task, now: number): number | null {
    const due = task.dueAt(now)
    return due === null ? null : Math.max(due, this.#faults.get(task)?.notBefore ?? 0)
  }
}
