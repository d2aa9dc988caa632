import type { Catalogue } from '../../../games/catalogue.ts'
import { needsOf } from '../../../match/needs.ts'
import type { Message, Waiting } from '../../../notifications/endpoint.ts'
import type { Notice, Standing } from '../../../notifications/notices.ts'
import { isCurrent } from '../../../notifications/notices.ts'
import { endOfQuiet, heldForQuiet } from '../../../notifications/quiet-hours.ts'
import type { SeatInMatch } from '../../../notifications/seat-events.ts'
import { MINUTE } from '../../../protocol/durations.ts'
import type { NotificationSettings, UpdateNotificationsBody } from '../../../protocol/notifications.ts'
import { DEFAULT_NOTIFICATIONS } from '../../../protocol/notifications.ts'
import type { Database } from '../../../runtime/database.ts'
import { Table } from '../../../runtime/table.ts'
import type { InboxEntry } from '../../updates.ts'
import type { Inbox } from '../inbox/inbox.ts'

const TABLE = 'CREATE TABLE notification_settings (id INTEGER PRIMARY KEY CHECK (id = 1), json TEXT NOT NULL);'

export function standingOf(games: Catalogue, entry: InboxEntry): Standing & SeatInMatch {
  const { seat, summary, readThrough, lastMessage } = entry
  return { seat, summary, readThrough, lastMessage, ...games.wordsFor(summary), needs: needsOf(entry) }
}

/** The player as push and mail see them: how they want to be told, when, and what is still true of their matches. */
export class Addressee {
  readonly #table: Table
  readonly #inbox: Inbox
  readonly #games: Catalogue
  #settings: NotificationSettings | null = null
  // It is asked once for each waiting delivery, and takes up to a hundred looks at a time zone.
  #quiet: { minute: number; until: number | null } | null = null

  constructor(database: Database, inbox: Inbox, games: Catalogue) {
    this.#games = games
    this.#table = new Table(database, TABLE)
    this.#inbox = inbox
    database.onForget(() => this.#forget())
  }

  get settings(): NotificationSettings {
    this.#settings ??= {
      ...DEFAULT_NOTIFICATIONS,
      ...this.#table.allJson<NotificationSettings>('SELECT json FROM notification_settings')[0],
    }
    return this.#settings
  }

  updateSettings(body: UpdateNotificationsBody): NotificationSettings {
    const given = Object.entries(body).filter(([, value]) => value !== undefined)
    const json = JSON.stringify({ ...this.settings, ...Object.fromEntries(given) })
    if (json !== JSON.stringify(this.settings)) {
      this.#table.run('INSERT OR REPLACE INTO notification_settings VALUES (1, ?)', json)
      this.#forget()
    }
    return this.settings
  }

  /** The time until which quiet hours hold this delivery, or 0. */
  heldUntil(waiting: Waiting, now: number): number {
    const minute = Math.floor(now / MINUTE)
    if (this.#quiet?.minute !== minute) this.#quiet = { minute, until: endOfQuiet(this.settings, now) }
    return heldForQuiet(waiting, this.#quiet.until)
  }

  /** Reads what `deliveryOf` queued. Gives the notice and its match as it now stands, or null if it is out of date. */
  current({ body }: Message): { notice: Notice; about: Standing & SeatInMatch } | null {
    const notice: Notice = JSON.parse(body)
    const entry = this.#inbox.entry(notice.match)
    const about = entry && standingOf(this.#games, entry)
    return about && isCurrent(notice, about) ? { notice, about } : null
  }

  /** For an app's badge, which has no room for more than two digits. */
  turnsWaiting(): number {
    return this.#inbox.countTurns(99)
  }

  erase(): void {
    this.#table.drop()
    this.#forget()
  }

  #forget(): void {
    this.#settings = null
    this.#quiet = null
  }
}
