import { type Endpoint, isEnabled } from '../../notifications/endpoint.ts'
import { without } from '../../notifications/queue.ts'
import type { Database } from '../../runtime/database.ts'
import { earliest, type Task } from '../../runtime/scheduler.ts'
import { LOG_KEPT_FOR } from './delivery-log.ts'
import type { DeliveryQueue } from './delivery-queue.ts'

function sweepAt(endpoint: Endpoint): number | null {
  const { log, waiting } = endpoint
  const isSending = isEnabled(endpoint) && waiting.length > 0
  return isSending || (log.prunedThrough === log.last && waiting.length === 0) ? null : log.lastAt + LOG_KEPT_FOR
}

/** A log is pruned as it grows, and a match's stops growing. This empties it once its newest delivery is too old. */
export class LogSweeper implements Task {
  readonly name = 'delivery-log'
  readonly #database: Database
  readonly #queue: DeliveryQueue

  constructor(database: Database, queue: DeliveryQueue) {
    this.#database = database
    this.#queue = queue
  }

  dueAt(): number | null {
    return earliest(this.#queue.endpoints.all().map(sweepAt))
  }

  run(now: number): void {
    const { endpoints, log } = this.#queue
    for (const endpoint of endpoints.all().filter((candidate) => (sweepAt(candidate) ?? Infinity) <= now)) {
      const emptied = without(
        endpoint,
        endpoint.waiting.map(({ number }) => number),
        now,
      )
      this.#database.transaction(() => {
        log.clear(endpoint)
        endpoints.save({ ...emptied, log: { ...endpoint.log, prunedThrough: endpoint.log.last } })
      })
    }
  }
}
