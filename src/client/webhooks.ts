import { List } from './list.ts'
import type { Transport } from './transport.ts'
import type {
  CreatedWebhook,
  Delivery,
  GameList,
  NewWebhook,
  Sending,
  Served,
  UpdateWebhookBody,
  Webhook,
} from './types.ts'

function pathOf(id: string, rest = ''): string {
  return `/webhooks/${encodeURIComponent(id)}${rest}`
}

export class Webhooks<Games extends GameList = Served> {
  readonly #transport: Transport

  constructor(transport: Transport) {
    this.#transport = transport
  }

  create(webhook: NewWebhook, sending: Sending = {}): Promise<CreatedWebhook> {
    return this.#transport.json('POST', '/webhooks', { ...sending, body: webhook, repeat: 'keyed' })
  }

  list(match?: string): List<Webhook> {
    return new List(this.#transport, '/webhooks', { match })
  }

  get(id: string): Promise<Webhook> {
    return this.#transport.json('GET', pathOf(id))
  }

  update(id: string, changes: UpdateWebhookBody): Promise<Webhook> {
    return this.#transport.json('PATCH', pathOf(id), { body: changes })
  }

  async delete(id: string): Promise<void> {
    await this.#transport.text('DELETE', pathOf(id))
  }

  test(id: string): Promise<Delivery<Games>> {
    return this.#transport.json('POST', pathOf(id, '/test'), { repeat: 'once' })
  }

  rotate(id: string): Promise<{ secret: string }> {
    return this.#transport.json('POST', pathOf(id, '/rotate'), { repeat: 'once' })
  }

  deliveries(id: string): List<Delivery<Games>> {
    return new List(this.#transport, pathOf(id, '/deliveries'))
  }

  retry(id: string, delivery: string): Promise<Delivery<Games>> {
    return this.#transport.json('POST', pathOf(id, `/deliveries/${encodeURIComponent(delivery)}/retry`))
  }
}
