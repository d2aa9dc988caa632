import type { PushTarget } from '../../notifications/push/subscription.ts'
import type { WebhookTarget } from '../../notifications/webhooks/webhook.ts'
import type { Page, PageQuery } from '../../protocol/common.ts'
import type { NotificationSettings, UpdateNotificationsBody } from '../../protocol/notifications.ts'
import type { PushSubscription, PushTest } from '../../protocol/push.ts'
import { accept, type Outcome } from '../../protocol/refusal.ts'
import type { CreatedWebhook, Webhook, WebhooksQuery } from '../../protocol/webhooks.ts'
import type { Identity, Keyed } from '../caller.ts'
import { ObjectWithPeople } from './object-with-people.ts'

/** The calls by which a player chooses how to be told. */
export abstract class ObjectWithNotifications extends ObjectWithPeople {
  notificationSettings(who: Identity): Promise<Outcome<NotificationSettings>> {
    return this.stored.as(who, () => accept(this.stored.addressee.settings))
  }

  updateNotificationSettings(who: Identity, body: UpdateNotificationsBody): Promise<Outcome<NotificationSettings>> {
    return this.stored.as(who, () => accept(this.stored.mail.updateSettings(body)))
  }

  addPushSubscription(who: Identity, target: PushTarget): Promise<Outcome<PushSubscription>> {
    return this.stored.as(who, () => this.stored.push.add(target))
  }

  listPushSubscriptions(who: Identity, query: PageQuery): Promise<Outcome<Page<PushSubscription>>> {
    return this.stored.as(who, () => accept(this.stored.push.list(who, query)))
  }

  removePushSubscription(who: Identity, id: string): Promise<Outcome<null>> {
    return this.stored.as(who, () => this.stored.push.remove(who, id))
  }

  testPushSubscription(who: Identity, id: string): Promise<Outcome<PushTest>> {
    return this.stored.as(who, () => this.stored.push.test(who, id))
  }

  addWebhook(who: Identity, target: WebhookTarget): Promise<Outcome<Keyed<CreatedWebhook>>> {
    return this.stored.as(who, () => this.stored.webhooks.add(target))
  }

  listWebhooks(who: Identity, query: WebhooksQuery): Promise<Outcome<Page<Webhook>>> {
    return this.stored.as(who, async () => accept(await this.stored.webhooks.list(who, query)))
  }

  locateWebhook(who: Identity, id: string): Promise<Outcome<string | null>> {
    return this.stored.as(who, () => this.stored.webhooks.locate(who, id))
  }

  removeWebhook(who: Identity, id: string): Promise<Outcome<null>> {
    return this.stored.as(who, () => this.stored.webhooks.remove(who, id))
  }
}
