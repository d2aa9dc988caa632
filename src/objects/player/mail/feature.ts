import { RpcTarget } from 'cloudflare:workers'
import { failingSince } from '../../../notifications/endpoint.ts'
import { type Email, type EmailLink, wrongLink } from '../../../protocol/email.ts'
import type { PushTest } from '../../../protocol/push.ts'
import { accept, notFound, type Outcome } from '../../../protocol/refusal.ts'
import { mailSetupOf } from '../../../runtime/mail-setup.ts'
import { randomText } from '../../../runtime/random.ts'
import type { Caller, Identity } from '../../caller.ts'
import { attemptOf } from '../../delivery/delivery-queue.ts'
import { mailboxKey } from '../../directory/mailboxes.ts'
import type { PlayerCore } from '../core.ts'
import type { InboxFeature } from '../inbox/feature.ts'
import type { NotificationsFeature } from '../notifications/feature.ts'
import type { PeopleFeature } from '../people/feature.ts'
import type { SignInCodes } from '../sign-in/codes.ts'
import type { SignInFeature } from '../sign-in/feature.ts'
import type { Address } from './addresses.ts'
import { Addresses } from './addresses.ts'
import { Digests } from './digests.ts'
import { MailAllowance } from './mail-allowance.ts'
import { MailChannel } from './mail-channel.ts'
import { MailWriter } from './mail-writer.ts'
import { MailboxReleases } from './mailbox-releases.ts'
import { Replies } from './replies.ts'
import { ReplyTickets } from './reply-tickets.ts'

/** A player's address, the mail that goes to it, and the replies that come back. */
export class MailFeature extends RpcTarget {
  readonly #core: PlayerCore
  readonly #notifications: NotificationsFeature
  readonly #codes: SignInCodes
  readonly #tickets: ReplyTickets
  readonly #releases: MailboxReleases
  readonly #addresses: Addresses
  readonly #digests: Digests
  readonly #allowance: MailAllowance
  readonly #channel: MailChannel
  readonly #replies: Replies

  constructor(
    core: PlayerCore,
    { played: inbox, sockets }: InboxFeature,
    { invitations }: PeopleFeature,
    { codes }: SignInFeature,
    notifications: NotificationsFeature,
  ) {
    super()
    const { database, env, account, counts, deliveries } = core
    const { addressee } = notifications
    const tickets = new ReplyTickets(database)
    const releases = new MailboxReleases(database, env)
    const onEnded = ({ id }: Address): void => {
      tickets.clear()
      codes.forgetMadeWith(id)
    }
    const addresses = new Addresses({ database, env, counts, deliveries, releases, onEnded })
    const digests = new Digests({ inbox, invitations, addressee, addresses, deliveries })
    const writer = new MailWriter({ env, account, addressee, addresses, codes, digests, tickets })
    const allowance = new MailAllowance(core)
    this.#core = core
    this.#notifications = notifications
    this.#codes = codes
    this.#tickets = tickets
    this.#releases = releases
    this.#addresses = addresses
    this.#digests = digests
    this.#allowance = allowance
    this.#channel = new MailChannel({ env, inbox, addressee, allowance, writer, isWatching: () => sockets.isFollowed })
    this.#replies = new Replies({ database, env, inbox, addresses, tickets })
    deliveries.queue.addChannels({ mail: this.#channel })
    core.add({
      tasks: [digests, releases, addresses],
      isWayIn: () =>
        addresses.confirmed !== null && failingSince(addresses.confirmed) === null && mailSetupOf(env) !== null,
      onMatchNews: (_, now) => digests.plan(now),
      onSettingsChanged(before, { playByMail, mail, timeZone }) {
        if (before.playByMail && !playByMail) tickets.revokeAll()
        digests.plan(Date.now(), mail !== before.mail || timeZone !== before.timeZone)
      },
      // The releases stay, until the directory has freed the addresses.
      erase: () => addresses.removeAll(),
    })
  }

  get(who: Identity): Promise<Outcome<Email>> {
    return this.#core.as(who, () => this.#addresses.describe())
  }

  async set(who: Identity, address: string, origin: string, network: string): Promise<Outcome<Email>> {
    const { database } = this.#core
    const allowed = await this.#core.as(who, (now) => this.#addresses.takeConfirmation(address, network, now))
    if (!allowed.ok) return allowed
    return this.#core.as(who, (now) =>
      this.#thenSend(accept(database.transaction(() => this.#addresses.set(address, origin, now)))),
    )
  }

  /** The caller's `full` token is a way in, so this is never the last. */
  remove(who: Identity): Promise<Outcome<null>> {
    const { database } = this.#core
    return this.#core.as(who, () => {
      database.transaction(() => this.#addresses.removeAll())
      return this.#thenSend(accept(null))
    })
  }

  test(who: Identity): Promise<Outcome<PushTest>> {
    return this.#core.as(who, async (now) => {
      const address = this.#addresses.confirmed
      if (!address) return notFound('confirmed address')
      const used = this.#allowance.check(now)
      if (used) return used
      const result = await this.#core.deliveries.sender.sendByHand(
        address,
        { id: randomText(15), message: this.#channel.renderTest() },
        null,
      )
      return accept({
        status: result.verdict === 'delivered' ? 'delivered' : 'failed',
        attempts: [attemptOf(result, now)],
      })
    })
  }

  readLink(secret: string): Outcome<EmailLink> {
    const link = this.#addresses.follow(secret, Date.now())
    if (!link) return wrongLink()
    const { id, name } = this.#core.account.load()
    return accept({ action: link.action, address: link.endpoint.address, player: id, name })
  }

  async confirm(player: string, secret: string): Promise<Outcome<null>> {
    const confirmed = await this.#addresses.confirm(player, secret, Date.now())
    this.#digests.plan(Date.now())
    return this.#thenSend(confirmed)
  }

  unsubscribe(secret: string): Outcome<null> {
    if (this.#addresses.follow(secret, Date.now())?.action !== 'unsubscribe') return wrongLink()
    this.#notifications.change({ mail: 'off' })
    return accept(null)
  }

  /** Anyone may ask, so nothing is sent while a code is on its way or still good. */
  sendSignInCode(key: string): void {
    const [address, now] = [this.#addresses.confirmed, Date.now()]
    if (!address || mailboxKey(address.address) !== key) return
    if (address.waiting.some(({ topic }) => topic === 'sign-in') || this.#codes.hasGoodOne(address.id, now)) return
    this.#addresses.send(address, { kind: 'sign-in', askedAt: now }, now)
    this.#core.deliveries.sender.flush()
  }

  isFailing(): boolean {
    const address = this.#addresses.confirmed
    return address !== null && failingSince(address) !== null
  }

  hasReplyTicket(ticket: string): boolean {
    return this.#tickets.find(ticket) !== null
  }

  async receiveReply(caller: Caller, ticket: string, raw: Uint8Array): Promise<void> {
    await this.#replies.receive(caller, ticket, raw)
    this.#core.deliveries.sender.flush()
  }

  /** An address that was given up is freed before the answer, if the directory can be reached. */
  async #thenSend<Value>(outcome: Value): Promise<Value> {
    this.#core.deliveries.sender.flush()
    await this.#core.scheduler.runIfDue(this.#releases)
    return outcome
  }
}
