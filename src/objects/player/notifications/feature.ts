import { RpcTarget } from 'cloudflare:workers'
import type { NotificationSettings, UpdateNotificationsBody } from '../../../protocol/notifications.ts'
import type { Outcome } from '../../../protocol/refusal.ts'
import { accept } from '../../../protocol/refusal.ts'
import type { Identity } from '../../caller.ts'
import type { PlayerCore } from '../core.ts'
import type { InboxFeature } from '../inbox/feature.ts'
import type { PeopleFeature } from '../people/feature.ts'
import { Addressee } from './addressee.ts'
import { queueForOrganiser, queueForPlayer } from './queueing.ts'

/** Turns the news of matches into deliveries, for whichever channels the player has, and keeps their settings. */
export class NotificationsFeature extends RpcTarget {
  readonly addressee: Addressee
  readonly #core: PlayerCore

  constructor(core: PlayerCore, inbox: InboxFeature, { invitations }: PeopleFeature) {
    super()
    const { database, deliveries, env } = core
    this.#core = core
    this.addressee = new Addressee(database, inbox.played, env.GAMES)
    core.add({
      onMatchNews: (news, now) => queueForPlayer(env.GAMES, deliveries.queue, invitations, news, now),
      onOrganisedNews: (news) => queueForOrganiser(deliveries, news, env),
      erase: () => this.addressee.erase(),
    })
  }

  settings(who: Identity): Promise<Outcome<NotificationSettings>> {
    return this.#core.as(who, () => accept(this.addressee.settings))
  }

  update(who: Identity, body: UpdateNotificationsBody): Promise<Outcome<NotificationSettings>> {
    return this.#core.as(who, () => accept(this.change(body)))
  }

  /** Stores the settings, together with what follows from them in each channel. */
  change(body: UpdateNotificationsBody): NotificationSettings {
    const { database, deliveries, features } = this.#core
    const before = this.addressee.settings
    database.transaction(() => {
      const after = this.addressee.updateSettings(body)
      for (const feature of features) feature.onSettingsChanged?.(before, after)
    })
    deliveries.sender.flush()
    return this.addressee.settings
  }
}
