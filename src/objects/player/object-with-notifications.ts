import type { PushTarget } from '../../notifications/push/subscription.ts'
import type { WebhookTarget } from '../../notifications/webhooks/webhook.ts'
import type { Page, PageQuery } from '../../protocol/common.ts'
import type { NotificationSettings, UpdateNotificationsBody } from '../../protocol/notifications.ts'
import type { PushSubscription, PushTest } from '../../protocol/push.ts'
import { accept, type Outcome } from '../../protocol/refusal.ts'
import type { CreatedWebhook, Webhook, WebhooksQuery } from '../../protocol/webhooks.ts'
import type { Budget } from '../../runtime/work-meter.ts'
import type { Identity, Keyed } from '../caller.ts'
import type { Addressee } from './addressee.ts'
import type { PlayerMail } from './mail/player-mail.ts'
import { ObjectWithPeople } from './object-with-people.ts'
import type { PushSubscriptions } from './push-subscriptions.ts'
import type { WebhookDirectory } from './webhook-directory.ts'

export interface NotificationParts {
  addressee: Addressee
  mail: PlayerMail
  push: PushSubscriptions
  webhooks: WebhookDirectory
  budget(): Budget
}

/** The calls by which a player chooses how to be told. */
export abstract class ObjectWithNotifications extends ObjectWithPeople {
  // A field, since a getter could be read over RPC.
  protected abstract readonly notificationParts: NotificationParts

  notificationSettings(who: Identity): Promise<Outcome<NotificationSettings>> {
    return this.signInParts.as(who, () => accept(this.notificationParts.addressee.settings))
  }

  updateNotificationSettings(who: Identity, body: UpdateNotificationsBody): Promise<Outcome<NotificationSettings>> {
    return this.signInParts.as(who, () => accept(this.notificationParts.mail.updateSettings(body)))
  }

  addPushSubscription(who: Identity, target: PushTarget): Promise<Outcome<PushSubscription>> {
    return this.signInParts.as(who, () => this.notificationParts.push.add(target))
  }

  listPushSubscriptions(who: Identity, query: PageQuery): Promise<Outcome<Page<PushSubscription>>> {
    return this.signInParts.as(who, () => accept(this.notificationParts.push.list(who, query)))
  }

  removePushSubscription(who: Identity, id: string): Promise<Outcome<null>> {
    return this.signInParts.as(who, () => this.notificationParts.push.remove(who, id))
  }

  testPushSubscription(who: Identity, id: string): Promise<Outcome<PushTest>> {
    return this.signInParts.as(who, () => this.notificationParts.push.test(who, id))
  }

  addWebhook(who: Identity, target: WebhookTarget): Promise<Outcome<Keyed<CreatedWebhook>>> {
    return this.signInParts.as(who, () => this.notificationParts.webhooks.add(target))
  }

  listWebhooks(who: Identity, query: WebhooksQuery): Promise<Outcome<Page<Webhook>>> {
    return this.signInParts.as(who, async () => accept(await this.notificationParts.webhooks.list(who, query)))
  }

  locateWebhook(who: Identity, id: string): Promise<Outcome<string | null>> {
    return this.signInParts.as(who, () => this.notificationParts.webhooks.locate(who, id))
  }

  removeWebhook(who: Identity, id: string): Promise<Outcome<null>> {
    return this.signInParts.as(who, () => this.notificationParts.webhooks.remove(who, id))
  }
}
