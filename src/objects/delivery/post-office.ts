import { LIMITS } from '../../protocol/limits.ts'
import { accept, limitReached, type Outcome } from '../../protocol/refusal.ts'
import type { Webhook } from '../../protocol/webhooks.ts'
import type { Database } from '../../runtime/database.ts'
import type { Scheduler } from '../../runtime/scheduler.ts'
import { publicOrigin } from '../../runtime/settings.ts'
import { describeEndpoint, type Endpoint, isFailing } from '../../webhooks/endpoint.ts'
import { letterFor } from '../../webhooks/formats.ts'
import { matchesFilter, type News, turnOf } from '../../webhooks/notice.ts'
import type { Env } from '../env.ts'
import { Courier } from './courier.ts'
import { DeliveryLog } from './delivery-log.ts'
import { EndpointStore } from './endpoint-store.ts'

/** An object's webhooks: who has one, and what each is owed. Matches and players each have one of these. */
export class PostOffice {
  readonly endpoints: EndpointStore
  readonly log: DeliveryLog
  readonly courier: Courier
  readonly #env: Env

  constructor(database: Database, scheduler: Scheduler, env: Env) {
    this.endpoints = new EndpointStore(database)
    this.log = new DeliveryLog(database)
    this.courier = new Courier(database, scheduler, this.endpoints, this.log)
    this.#env = env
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
  queue(endpoint: Endpoint, news: News, now: number): void {
    const { id, format, events } = endpoint
    const match = news.summary.id
    const isChat = format !== 'standard'
    for (const bulletin of news.bulletins) {
      const { type, seq } = bulletin.event
      if (!events.some((filter) => matchesFilter(filter, type))) continue
      const letter = letterFor(endpoint, news, bulletin, publicOrigin(this.#env, endpoint.origin))
      this.log.add(
        id,
        { type, seq, match, turn: isChat ? turnOf(bulletin.event) : null, status: 'pending', letter },
        now,
      )
    }
    if (isChat) this.log.markOutdated(id, match, news.summary.turn?.number ?? null)
    if (isFailing(endpoint)) this.log.thinOut(id, now)
  }
}
