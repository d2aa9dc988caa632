import { isoTime, SECOND } from '../../protocol/durations.ts'
import type { Database } from '../../runtime/database.ts'
import { logFault } from '../../runtime/log.ts'
import { earliest, type Scheduler, type Task } from '../../runtime/scheduler.ts'
import { CHAT_SERVICES } from '../../webhooks/chat-services.ts'
import { type Endpoint, HEALTHY } from '../../webhooks/endpoint.ts'
import { afterFailure } from '../../webhooks/retry.ts'
import type { DeliveryLog, Parcel } from './delivery-log.ts'
import type { EndpointStore } from './endpoint-store.ts'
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

  constructor(database: Database, scheduler: Scheduler, endpoints: EndpointStore, log: DeliveryLog) {
    this.#database = database
    this.#scheduler = scheduler
    this.#endpoints = endpoints
    this.#log = log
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

  /** Tries one delivery now, whatever the back-off. A success ends the back-off, and a failure does not add to it. */
  async sendByHand(endpoint: Endpoint, parcel: Parcel): Promise<void> {
    await this.#attempt(endpoint, parcel, 'by hand')
    this.run(Date.now())
    this.#scheduler.arm()
  }

  #dueAt({ id, health }: Endpoint): number | null {
    if (health.disabledReason !== null || !this.#log.hasPending(id)) return null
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
      await this.#attempt(endpoint, parcel, 'scheduled')
      this.#leases.set(id, Date.now() + (endpoint.format === 'standard' ? 0 : CHAT_SERVICES[endpoint.format].spacing))
    }
    this.#scheduler.arm()
  }

  async #attempt(sentTo: Endpoint, parcel: Parcel, why: 'scheduled' | 'by hand'): Promise<void> {
    const at = Date.now()
    const outcome = await send(sentTo, parcel, at)
    // Its owner may have changed or deleted it meanwhile.
    const endpoint = this.#endpoints.find(sentTo.id)
    if (!endpoint) return
    const { failures, disabledReason } = endpoint.health
    const now = Date.now()
    this.#database.transaction(() => {
      this.#log.noteAttempt(parcel, { at: isoTime(at), status: outcome.status, error: outcome.error })
      if (outcome.error === null && failures > 0) {
        this.#endpoints.save({ ...endpoint, health: { ...HEALTHY, disabledReason } })
      } else if (outcome.error !== null && why === 'scheduled') {
        this.#endpoints.save({ ...endpoint, health: afterFailure(endpoint, outcome, now, Math.random()) })
        this.#log.thinOut(endpoint.id, now)
      }
    })
  }
}
