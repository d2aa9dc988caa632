import { SECOND } from '../../protocol/durations.ts'
import { type Endpoint, HEALTHY } from '../../webhooks/endpoint.ts'
import { afterFailure } from '../../webhooks/retry.ts'
import type { Database } from '../database.ts'
import { logFault } from '../log.ts'
import { earliest, type Scheduler, type Task } from '../scheduler.ts'
import { DeliveryLog, type Parcel } from './delivery-log.ts'
import { EndpointStore } from './endpoint-store.ts'
import { SEND_TIMEOUT, send } from './send.ts'

const LEASE = SEND_TIMEOUT + 5 * SECOND
// The free plan allows an invocation 50 fetches. The alarm carries on with the rest.
const SENDS_PER_RUN = 40

/**
 * Sends each endpoint its pending deliveries, in order and one at a time, without being awaited.
 *
 * A lease is only in memory, with the alarm set for its end: an object that is evicted in mid-send forgets
 * the lease, finds the delivery still pending, and sends it again.
 */
export class Courier implements Task {
  readonly name = 'webhooks'
  readonly #database: Database
  readonly #scheduler: Scheduler
  readonly #endpoints: EndpointStore
  readonly #log: DeliveryLog
  readonly #leases = new Map<string, number>()

  constructor(database: Database, scheduler: Scheduler) {
    this.#database = database
    this.#scheduler = scheduler
    this.#endpoints = new EndpointStore(database)
    this.#log = new DeliveryLog(database)
  }

  dueAt(): number | null {
    return earliest(this.#endpoints.all().map((endpoint) => this.#dueAt(endpoint)))
  }

  run(now: number): void {
    const budget = { sends: SENDS_PER_RUN }
    for (const endpoint of this.#endpoints.all()) {
      const due = this.#dueAt(endpoint)
      if (due === null || due > now) continue
      this.#drain(endpoint.id, budget).catch((error) => logFault('delivery.failed', error, { webhook: endpoint.id }))
    }
  }

  #dueAt({ id, health }: Endpoint): number | null {
    if (health.disabledReason !== null || !this.#log.next(id)) return null
    return Math.max(health.notBefore, this.#leases.get(id) ?? 0)
  }

  async #drain(id: string, budget: { sends: number }): Promise<void> {
    while (budget.sends > 0) {
      const now = Date.now()
      const endpoint = this.#endpoints.find(id)
      const parcel = endpoint && (this.#dueAt(endpoint) ?? Number.POSITIVE_INFINITY) <= now && this.#log.next(id)
      if (!parcel) break
      budget.sends -= 1
      this.#leases.set(id, now + LEASE)
      await this.#attempt(endpoint, parcel, now)
      this.#leases.delete(id)
    }
    this.#scheduler.arm()
  }

  async #attempt(sentTo: Endpoint, parcel: Parcel, at: number): Promise<void> {
    const outcome = await send(sentTo, parcel, at)
    // Its owner may have changed or deleted it meanwhile.
    const endpoint = this.#endpoints.find(sentTo.id)
    if (!endpoint) return
    this.#database.transaction(() => {
      this.#log.noteAttempt(parcel, outcome, at)
      if (outcome.error !== null) {
        this.#endpoints.save({ ...endpoint, health: afterFailure(endpoint.health, outcome, Date.now(), Math.random()) })
      } else if (endpoint.health.failures > 0) {
        this.#endpoints.save({ ...endpoint, health: HEALTHY })
      }
    })
  }
}
