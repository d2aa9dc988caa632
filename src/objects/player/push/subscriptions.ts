import type { Endpoint } from '../../../notifications/endpoint.ts'
import { withoutBackOff } from '../../../notifications/endpoint.ts'
import type { PushTarget } from '../../../notifications/push/subscription.ts'
import { describeSubscription } from '../../../notifications/push/subscription.ts'
import type { Page, PageQuery } from '../../../protocol/common.ts'
import { pageOf } from '../../../protocol/common.ts'
import { LIMITS } from '../../../protocol/limits.ts'
import type { PushSubscription, PushTest } from '../../../protocol/push.ts'
import type { Outcome } from '../../../protocol/refusal.ts'
import { accept, limitReached, notFound } from '../../../protocol/refusal.ts'
import type { Identity } from '../../caller.ts'
import type { Deliveries } from '../../delivery/deliveries.ts'
import { attemptOf } from '../../delivery/delivery-queue.ts'

/** A player's push subscriptions. A `play` token sees only those that it made. */
export class PushSubscriptions {
  readonly #deliveries: Deliveries

  constructor(deliveries: Deliveries) {
    this.#deliveries = deliveries
  }

  /** The same endpoint again replaces it. From the same token, it keeps its id and its queue. */
  add(target: PushTarget): Outcome<PushSubscription> {
    const { queue, sender } = this.#deliveries
    const earlier = this.#all().find(({ url }) => url === target.url)
    if (!earlier && this.#all().length >= LIMITS.pushSubscriptions) {
      return limitReached(LIMITS.pushSubscriptions, 'push subscriptions a player')
    }
    if (earlier?.madeWith === target.madeWith) {
      const renewed = { ...earlier, keys: target.keys, origin: target.origin, health: withoutBackOff(earlier.health) }
      queue.endpoints.save(renewed)
      sender.flush()
      return accept(describeSubscription(renewed))
    }
    queue.endpoints.removeWhere(({ id }) => id === earlier?.id)
    return accept(describeSubscription(queue.endpoints.add(target)))
  }

  list(who: Identity, { cursor, limit }: PageQuery): Page<PushSubscription> {
    const rest = this.#seenBy(who).filter(({ log }) => log.range > Number(cursor ?? 0))
    return pageOf(rest, limit, describeSubscription, ({ log }) => String(log.range))
  }

  remove(who: Identity, id: string): Outcome<null> {
    if (!this.#find(who, id)) return notFound('push subscription')
    this.#deliveries.queue.endpoints.removeWhere((endpoint) => endpoint.id === id)
    return accept(null)
  }

  /** A test is not held by quiet hours. */
  async test(who: Identity, id: string): Promise<Outcome<PushTest>> {
    const { queue, sender } = this.#deliveries
    const [subscription, now] = [this.#find(who, id), Date.now()]
    if (!subscription) return notFound('push subscription')
    const message = queue.channelOf(subscription).renderTest(subscription, now)
    const result = await sender.sendByHand(subscription, { id: 'test', message }, null)
    return accept({
      status: result.verdict === 'delivered' ? 'delivered' : 'failed',
      attempts: [attemptOf(result, now)],
    })
  }

  #all(): Endpoint<PushTarget>[] {
    return this.#deliveries.queue.endpoints.all().filter((endpoint) => endpoint.channel === 'push')
  }

  #seenBy({ scope, token }: Identity): Endpoint<PushTarget>[] {
    return this.#all().filter(({ madeWith }) => scope === 'full' || madeWith === token)
  }

  #find(who: Identity, id: string): Endpoint<PushTarget> | undefined {
    return this.#seenBy(who).find((subscription) => subscription.id === id)
  }
}
