import { RpcTarget } from 'cloudflare:workers'
import type { WebhookTarget } from '../../../notifications/webhooks/webhook.ts'
import type { Page } from '../../../protocol/common.ts'
import type { Outcome } from '../../../protocol/refusal.ts'
import { accept } from '../../../protocol/refusal.ts'
import type { CreatedWebhook, Webhook, WebhooksQuery } from '../../../protocol/webhooks.ts'
import type { Identity, Keyed } from '../../caller.ts'
import type { PlayerCore } from '../core.ts'
import { WebhookDirectory } from './webhook-directory.ts'

/** The player's webhooks, wherever each is kept. */
export class WebhooksFeature extends RpcTarget {
  readonly #core: PlayerCore
  readonly #directory: WebhookDirectory

  constructor(core: PlayerCore) {
    super()
    this.#core = core
    this.#directory = new WebhookDirectory(core.database, core.env, core.tokens, core.deliveries.webhooks)
    core.add({
      onTokenRevoked: (token) => this.#directory.forgetMadeWith(token),
      erase: () => this.#directory.erase(),
    })
  }

  add(who: Identity, target: WebhookTarget): Promise<Outcome<Keyed<CreatedWebhook>>> {
    return this.#core.as(who, () => this.#directory.add(target))
  }

  list(who: Identity, query: WebhooksQuery): Promise<Outcome<Page<Webhook>>> {
    return this.#core.as(who, async () => accept(await this.#directory.list(who, query)))
  }

  locate(who: Identity, id: string): Promise<Outcome<string | null>> {
    return this.#core.as(who, () => this.#directory.locate(who, id))
  }

  remove(who: Identity, id: string): Promise<Outcome<null>> {
    return this.#core.as(who, () => this.#directory.remove(who, id))
  }
}
