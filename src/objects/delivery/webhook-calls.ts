import { RpcTarget } from 'cloudflare:workers'
import { describeWebhook, type StoredWebhook } from '../../notifications/webhooks/webhook.ts'
import type { Page, PageQuery } from '../../protocol/common.ts'
import { accept, notFound, type Outcome } from '../../protocol/refusal.ts'
import type { Delivery, UpdateWebhookBody, Webhook } from '../../protocol/webhooks.ts'
import type { Webhooks } from './webhooks.ts'

/** The calls by which the Worker reaches a webhook, whether a match or a player keeps it. */
export class WebhookCalls extends RpcTarget {
  readonly #webhooks: Webhooks

  constructor(webhooks: Webhooks) {
    super()
    this.#webhooks = webhooks
  }

  get(id: string): Promise<Outcome<Webhook>> {
    return this.#with(id, (webhook) => accept(describeWebhook(webhook, Date.now())))
  }

  update(id: string, body: UpdateWebhookBody): Promise<Outcome<Webhook>> {
    return this.#with(id, (webhook) => this.#webhooks.update(webhook, body))
  }

  rotateSecret(id: string, secret: string): Promise<Outcome<{ secret: string }>> {
    return this.#with(id, (webhook) => this.#webhooks.rotate(webhook, secret))
  }

  test(id: string): Promise<Outcome<Delivery>> {
    return this.#with(id, (webhook) => this.#webhooks.test(webhook))
  }

  retryDelivery(id: string, delivery: string): Promise<Outcome<Delivery>> {
    return this.#with(id, (webhook) => this.#webhooks.retry(webhook, delivery))
  }

  listDeliveries(id: string, query: PageQuery): Promise<Outcome<Page<Delivery>>> {
    return this.#with(id, (webhook) => this.#webhooks.deliveries(webhook, query))
  }

  async #with<Value>(
    id: string,
    work: (webhook: StoredWebhook) => Outcome<Value> | Promise<Outcome<Value>>,
  ): Promise<Outcome<Value>> {
    const webhook = this.#webhooks.find(id)
    return webhook ? work(webhook) : notFound('webhook')
  }
}
