import type { Page, PageQuery } from '../../protocol/common.ts'
import { accept, notFound, type Outcome } from '../../protocol/refusal.ts'
import type { Delivery, UpdateWebhookBody, Webhook } from '../../protocol/webhooks.ts'
import { BaseObject } from '../../runtime/base-object.ts'
import { publicOrigin } from '../../runtime/settings.ts'
import { describeEndpoint, type Endpoint, editEndpoint, withNewSecret } from '../../webhooks/endpoint.ts'
import { testLetter } from '../../webhooks/formats.ts'
import type { Env } from '../env.ts'
import type { PostOffice } from './post-office.ts'

/** What matches and players have in common: webhooks to manage, an alarm, and sockets that only listen. */
export abstract class WebhookKeeper extends BaseObject<Env> {
  // Fields, not getters, which could be read over RPC.
  protected abstract readonly post: PostOffice

  getWebhook(id: string): Promise<Outcome<Webhook>> {
    return this.#with(id, (endpoint) => accept(describeEndpoint(endpoint)))
  }

  updateWebhook(id: string, body: UpdateWebhookBody): Promise<Outcome<Webhook>> {
    return this.#with(id, (endpoint, now) => {
      const edited = editEndpoint(endpoint, body)
      this.post.endpoints.save(edited)
      this.post.courier.run(now)
      this.scheduler.arm()
      return accept(describeEndpoint(edited))
    })
  }

  rotateSecret(id: string, secret: string): Promise<Outcome<{ secret: string }>> {
    return this.#with(id, (endpoint, now) => {
      this.post.endpoints.save(withNewSecret(endpoint, secret, now))
      return accept({ secret })
    })
  }

  /** A test is tried once, and so is never part of the queue. */
  testWebhook(id: string): Promise<Outcome<Delivery>> {
    return this.#with(id, (endpoint, now) => {
      const letter = testLetter(endpoint, publicOrigin(this.env, endpoint.origin), now)
      const test = {
        type: 'webhook.test',
        seq: null,
        match: endpoint.match,
        turn: null,
        status: 'failed',
        letter,
      } as const
      return this.retryDelivery(id, this.post.log.add(id, test, now))
    })
  }

  retryDelivery(id: string, deliveryId: string): Promise<Outcome<Delivery>> {
    return this.#with(id, async (endpoint) => {
      const parcel = this.post.log.parcel(id, deliveryId)
      if (!parcel) return notFound('delivery')
      await this.post.courier.sendByHand(endpoint, parcel)
      return this.#with(id, (after, now) => {
        const delivery = this.post.log.find(after, deliveryId, now)
        return delivery ? accept(delivery) : notFound('delivery')
      })
    })
  }

  listDeliveries(id: string, query: PageQuery): Promise<Outcome<Page<Delivery>>> {
    return this.#with(id, (endpoint, now) => accept(this.post.log.list(endpoint, query, now)))
  }

  async #with<Value>(
    id: string,
    work: (endpoint: Endpoint, now: number) => Outcome<Value> | Promise<Outcome<Value>>,
  ): Promise<Outcome<Value>> {
    this.scheduler.arm()
    const endpoint = this.post.endpoints.find(id)
    return endpoint ? work(endpoint, Date.now()) : notFound('webhook')
  }
}
