import { describeWebhook, type StoredWebhook } from '../../notifications/webhooks/webhook.ts'
import type { Page, PageQuery } from '../../protocol/common.ts'
import { accept, notFound, type Outcome } from '../../protocol/refusal.ts'
import type { Delivery, UpdateWebhookBody, Webhook } from '../../protocol/webhooks.ts'
import { BaseObject } from '../../runtime/base-object.ts'
import type { Env } from '../env.ts'
import type { Deliveries } from './deliveries.ts'

/** The calls by which the Worker reaches a webhook, whether a match or a player keeps it. */
export abstract class ObjectWithWebhooks extends BaseObject<Env> {
  // A field, since a getter could be read over RPC.
  protected abstract readonly deliveries: Deliveries

  getWebhook(id: string): Promise<Outcome<Webhook>> {
    return this.#with(id, (webhook) => accept(describeWebhook(webhook, Date.now())))
  }

  updateWebhook(id: string, body: UpdateWebhookBody): Promise<Outcome<Webhook>> {
    return this.#with(id, (webhook) => this.deliveries.webhooks.update(webhook, body))
  }

  rotateSecret(id: string, secret: string): Promise<Outcome<{ secret: string }>> {
    return this.#with(id, (webhook) => this.deliveries.webhooks.rotate(webhook, secret))
  }

  testWebhook(id: string): Promise<Outcome<Delivery>> {
    return this.#with(id, (webhook) => this.deliveries.webhooks.test(webhook))
  }

  retryDelivery(id: string, delivery: string): Promise<Outcome<Delivery>> {
    return this.#with(id, (webhook) => this.deliveries.webhooks.retry(webhook, delivery))
  }

  listDeliveries(id: string, query: PageQuery): Promise<Outcome<Page<Delivery>>> {
    return this.#with(id, (webhook) => this.deliveries.webhooks.deliveries(webhook, query))
  }

  async #with<Value>(
    id: string,
    work: (webhook: StoredWebhook) => Outcome<Value> | Promise<Outcome<Value>>,
  ): Promise<Outcome<Value>> {
    this.scheduler.arm()
    const webhook = this.deliveries.webhooks.find(id)
    return webhook ? work(webhook) : notFound('webhook')
  }
}
