import type { Transport } from './transport.ts'
import type { NotificationSettings, UpdateNotificationsBody } from './types.ts'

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
}
