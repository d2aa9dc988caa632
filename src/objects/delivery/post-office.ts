import { LIMITS } from '../../protocol/limits.ts'
import { accept, limitReached, type Outcome } from '../../protocol/refusal.ts'
import type { Webhook } from '../../protocol/webhooks.ts'
import { describeEndpoint, type Endpoint, matchesFilter } from '../../webhooks/endpoint.ts'
import { letterFor, type Notice } from '../../webhooks/formats.ts'
import type { Database } from '../database.ts'
import type { Scheduler } from '../scheduler.ts'
import { Courier } from './courier.ts'
import { DeliveryLog } from './delivery-log.ts'
import { EndpointStore } from './endpoint-store.ts'

/** An object's webhooks: who has one, and what each is owed. */
export class PostOffice {
  readonly courier: Courier
  readonly endpoints: EndpointStore
  readonly #log: DeliveryLog

  constructor(database: Database, scheduler: Scheduler) {
    this.courier = new Courier(database, scheduler)
    this.endpoints = new EndpointStore(database)
    this.#log = new DeliveryLog(database)
  }

  add(endpoint: Endpoint): Outcome<Webhook> {
    if (this.list(endpoint.owner).length >= LIMITS.webhooksPerOwner) {
      return limitReached(LIMITS.webhooksPerOwner, `webhooks a ${endpoint.match ? 'seat' : 'player'}`)
    }
    this.endpoints.save(endpoint)
    return accept(describeEndpoint(endpoint))
  }

  list(owner: string): Webhook[] {
    return this.endpoints
      .all()
      .filter((endpoint) => endpoint.owner === owner)
      .map(describeEndpoint)
  }

  /** Queues what the endpoint asked for. Call it in the transaction that stores the news, and then run the courier. */
  queue(endpoint: Endpoint, notices: Notice[], now: number): void {
    for (const notice of notices) {
      if (endpoint.events.some((filter) => matchesFilter(filter, notice.event.type))) {
        this.#log.add(endpoint.id, notice, letterFor(notice), now)
      }
    }
  }
}
