import { RpcTarget } from 'cloudflare:workers'
import type { PushTarget } from '../../../notifications/push/subscription.ts'
import type { Page, PageQuery } from '../../../protocol/common.ts'
import type { PushSubscription, PushTest } from '../../../protocol/push.ts'
import type { Outcome } from '../../../protocol/refusal.ts'
import { accept } from '../../../protocol/refusal.ts'
import type { Identity } from '../../caller.ts'
import type { PlayerCore } from '../core.ts'
import type { NotificationsFeature } from '../notifications/feature.ts'
import { PushChannel } from './push-channel.ts'
import { PushSubscriptions } from './subscriptions.ts'

/** Web Push. Its subscriptions are endpoints, and so go with their tokens and with the account. */
export class PushFeature extends RpcTarget {
  readonly #core: PlayerCore
  readonly #subscriptions: PushSubscriptions

  constructor(core: PlayerCore, { addressee }: NotificationsFeature) {
    super()
    this.#core = core
    this.#subscriptions = new PushSubscriptions(core.deliveries)
    core.deliveries.queue.addChannels({ push: new PushChannel(core.env, addressee) })
  }

  add(who: Identity, target: PushTarget): Promise<Outcome<PushSubscription>> {
    return this.#core.as(who, () => this.#subscriptions.add(target))
  }

  list(who: Identity, query: PageQuery): Promise<Outcome<Page<PushSubscription>>> {
    return this.#core.as(who, () => accept(this.#subscriptions.list(who, query)))
  }

  remove(who: Identity, id: string): Promise<Outcome<null>> {
    return this.#core.as(who, () => this.#subscriptions.remove(who, id))
  }

  test(who: Identity, id: string): Promise<Outcome<PushTest>> {
    return this.#core.as(who, () => this.#subscriptions.test(who, id))
  }
}
