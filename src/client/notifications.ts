import { List } from './list.ts'
import type { Transport } from './transport.ts'
import type { NotificationSettings, PushSubscription, PushTest, UpdateNotificationsBody } from './types.ts'

function subscriptionPath(id: string, rest = ''): string {
  return `/me/push-subscriptions/${encodeURIComponent(id)}${rest}`
}

/** How and when push and mail reach the player. */
export class Notifications {
  readonly #transport: Transport

  constructor(transport: Transport) {
    this.#transport = transport
  }

  get(): Promise<NotificationSettings> {
    return this.#transport.json('GET', '/me/notifications')
  }

  /** @example await postcard.notifications.update({ timeZone: 'Europe/Paris', quietHours: { from: '22:00', to: '08:00' } }) */
  update(changes: UpdateNotificationsBody): Promise<NotificationSettings> {
    return this.#transport.json('PATCH', '/me/notifications', { body: changes })
  }

  /**
   * @example
   * const { pushKey } = await postcard.server()
   * const subscription = await registration.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: pushKey })
   * await postcard.notifications.subscribe(subscription.toJSON())
   */
  subscribe(subscription: { endpoint?: string; keys?: Record<string, string> }): Promise<PushSubscription> {
    return this.#transport.json('POST', '/me/push-subscriptions', { body: subscription })
  }

  subscriptions(): List<PushSubscription> {
    return new List(this.#transport, '/me/push-subscriptions')
  }

  async unsubscribe(id: string): Promise<void> {
    await this.#transport.text('DELETE', subscriptionPath(id))
  }

  testPush(id: string): Promise<PushTest> {
    return this.#transport.json('POST', subscriptionPath(id, '/test'), { repeat: 'once' })
  }
}
