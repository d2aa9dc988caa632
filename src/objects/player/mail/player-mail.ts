import type { NotificationSettings, UpdateNotificationsBody } from '../../../protocol/notifications.ts'
import type { Database } from '../../../runtime/database.ts'
import { mailSetupOf } from '../../../runtime/mail-setup.ts'
import type { Task } from '../../../runtime/scheduler.ts'
import type { Deliveries } from '../../delivery/deliveries.ts'
import type { Env } from '../../env.ts'
import type { AccountStore } from '../account.ts'
import type { Addressee } from '../addressee.ts'
import type { Inbox } from '../inbox.ts'
import type { Invitations } from '../invitations.ts'
import type { SignInCodes } from '../sign-in/codes.ts'
import { Addresses } from './addresses.ts'
import { Digests } from './digests.ts'
import { MailAllowance } from './mail-allowance.ts'
import { MailChannel } from './mail-channel.ts'
import { MailWriter } from './mail-writer.ts'
import { MAILBOX_RELEASES_TABLE, MailboxReleases } from './mailbox-releases.ts'
import { Replies } from './replies.ts'
import { REPLY_TICKETS_TABLE, ReplyTickets } from './reply-tickets.ts'

export const MAIL_TABLES = [MAILBOX_RELEASES_TABLE, REPLY_TICKETS_TABLE].join('\n')

interface Parts {
  database: Database
  env: Env
  account: AccountStore
  addressee: Addressee
  inbox: Inbox
  invitations: Invitations
  codes: SignInCodes
  /** A function, since the queue is made with this object's channel. */
  deliveries(): Deliveries
  /** Whether the player has the web table open. */
  isWatching(): boolean
}

/** The parts of a player's object that have to do with mail. */
export class PlayerMail {
  readonly addresses: Addresses
  readonly allowance: MailAllowance
  readonly channel: MailChannel
  readonly digests: Digests
  readonly releases: MailboxReleases
  readonly replies: Replies
  readonly tickets: ReplyTickets
  readonly tasks: Task[]
  readonly #parts: Parts

  constructor(parts: Parts) {
    const { database, env, codes } = parts
    const [tickets, releases] = [new ReplyTickets(database), new MailboxReleases(database, env)]
    const addresses = new Addresses({
      ...parts,
      releases,
      onEnded: ({ id }) => {
        tickets.clear()
        codes.forgetMadeWith(id)
      },
    })
    const digests = new Digests({ ...parts, addresses })
    const writer = new MailWriter({ ...parts, addresses, digests, tickets })
    this.allowance = new MailAllowance(database, env)
    this.channel = new MailChannel({ ...parts, allowance: this.allowance, writer })
    this.replies = new Replies({ ...parts, addresses, tickets })
    this.addresses = addresses
    this.digests = digests
    this.releases = releases
    this.tickets = tickets
    this.tasks = [digests, releases, addresses]
    this.#parts = parts
  }

  /** Whether the player could sign in by mail. */
  get isWayIn(): boolean {
    return this.addresses.confirmed !== null && mailSetupOf(this.#parts.env) !== null
  }

  /** Stores the settings, together with what they change of reply addresses and the digest. */
  updateSettings(body: UpdateNotificationsBody): NotificationSettings {
    const { database, addressee, deliveries } = this.#parts
    const before = addressee.settings
    database.transaction(() => {
      const { playByMail, mail, timeZone } = addressee.updateSettings(body)
      if (playByMail !== before.playByMail) this.tickets.clear()
      this.digests.plan(Date.now(), mail !== before.mail || timeZone !== before.timeZone)
    })
    deliveries().sender.flush()
    return addressee.settings
  }
}
