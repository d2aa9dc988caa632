import { checkMention } from '../../notifications/webhooks/chat-services.ts'
import {
  describeWebhook,
  editWebhook,
  type StoredWebhook,
  type WebhookTarget,
  withNewSecret,
} from '../../notifications/webhooks/webhook.ts'
import type { Page, PageQuery } from '../../protocol/common.ts'
import { LIMITS } from '../../protocol/limits.ts'
import { accept, limitReached, notFound, type Outcome, refuseField } from '../../protocol/refusal.ts'
import type { CreatedWebhook, Delivery, UpdateWebhookBody, Webhook } from '../../protocol/webhooks.ts'
import { keyReused } from '../../runtime/idempotency.ts'
import type { Keyed } from '../caller.ts'
import { attemptOf, type DeliveryQueue } from './delivery-queue.ts'
import type { Sender } from './sender.ts'

/** What owners can do with the webhooks that one object keeps. */
export class Webhooks {
  readonly #queue: DeliveryQueue
  readonly #sender: Sender

  constructor(queue: DeliveryQueue, sender: Sender) {
    this.#queue = queue
    this.#sender = sender
  }

  all(): StoredWebhook[] {
    return this.#queue.endpoints.all().filter((endpoint) => endpoint.channel === 'webhook')
  }

  find(id: string): StoredWebhook | null {
    return this.all().find((webhook) => webhook.id === id) ?? null
  }

  /** A request with an Idempotency-Key always gives the same id, so a webhook that has it is the request's own. */
  add(target: WebhookTarget): Outcome<Keyed<CreatedWebhook>> {
    const earlier = this.find(target.id)
    if (earlier && earlier.fingerprint !== target.fingerprint) return keyReused()
    if (!earlier && this.list(target.owner).length >= LIMITS.webhooksPerOwner) {
      return limitReached(LIMITS.webhooksPerOwner, `webhooks a ${target.match ? 'seat' : 'player'}`)
    }
    const webhook = earlier ?? this.#queue.endpoints.add(target)
    const answer = { ...describeWebhook(webhook, Date.now()), url: target.url, secret: webhook.secret }
    return accept({ answer, replayed: earlier !== null })
  }

  list(owner: string): Webhook[] {
    return this.all()
      .filter((webhook) => webhook.owner === owner)
      .map((webhook) => describeWebhook(webhook, Date.now()))
  }

  remove(id: string): void {
    this.#queue.endpoints.removeWhere((endpoint) => endpoint.id === id)
  }

  update(webhook: StoredWebhook, body: UpdateWebhookBody): Outcome<Webhook> {
    const objection = typeof body.mention === 'string' ? checkMention(webhook.format, body.mention) : null
    if (objection) return refuseField('/mention', objection)
    const edited = editWebhook(webhook, body)
    this.#queue.endpoints.save(edited)
    this.#sender.flush()
    return accept(describeWebhook(edited, Date.now()))
  }

  rotate(webhook: StoredWebhook, secret: string): Outcome<{ secret: string }> {
    this.#queue.endpoints.save(withNewSecret(webhook, secret, Date.now()))
    return accept({ secret })
  }

  deliveries(webhook: StoredWebhook, query: PageQuery): Outcome<Page<Delivery>> {
    return accept(this.#queue.log.list(webhook, query, Date.now()))
  }

  /** A test is tried once, and so is never part of the queue. */
  test(webhook: StoredWebhook): Promise<Outcome<Delivery>> {
    const now = Date.now()
    const message = this.#queue.channelOf(webhook).renderTest(webhook, now)
    const test = { type: 'webhook.test', seq: null, match: webhook.match, message } as const
    return this.#sendByHand(webhook, this.#queue.logUnqueued(webhook, test, now))
  }

  retry(webhook: StoredWebhook, id: string): Promise<Outcome<Delivery>> {
    return this.#sendByHand(webhook, this.#queue.log.numberOf(webhook, id))
  }

  async #sendByHand(webhook: StoredWebhook, number: number | null): Promise<Outcome<Delivery>> {
    const { log } = this.#queue
    const at = Date.now()
    const before = number === null ? null : log.find(webhook, number, at)
    if (number === null || !before) return notFound('delivery')
    const result = await this.#sender.sendByHand(webhook, log.outgoing(webhook, number), number)
    const after = this.find(webhook.id)
    if (!after) return notFound('webhook')
    // One that is older than the rest of the log is deleted as soon as it leaves the queue.
    return accept(
      log.find(after, number, Date.now()) ?? {
        ...before,
        status: result.verdict === 'delivered' ? 'delivered' : 'failed',
        attempts: [...before.attempts, attemptOf(result, at)],
        nextAttemptAt: null,
      },
    )
  }
}
