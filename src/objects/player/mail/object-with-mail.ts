import { type Email, type EmailLink, wrongLink } from '../../../protocol/email.ts'
import type { PushTest } from '../../../protocol/push.ts'
import { accept, notFound, type Outcome } from '../../../protocol/refusal.ts'
import { randomText } from '../../../runtime/random.ts'
import type { Budget } from '../../../runtime/work-meter.ts'
import type { Identity } from '../../caller.ts'
import { attemptOf } from '../../delivery/delivery-queue.ts'
import { mailboxKey } from '../../directory/mailboxes.ts'
import { ObjectWithNotifications } from '../object-with-notifications.ts'

/** The calls about a player's address, from the player or from someone who holds one of its mails. */
export abstract class ObjectWithMail extends ObjectWithNotifications {
  getEmail(who: Identity): Promise<Outcome<Email>> {
    return this.stored.as(who, () => this.stored.mail.addresses.describe())
  }

  async setEmail(who: Identity, address: string, origin: string): Promise<Outcome<Email>> {
    const { database } = this.stored
    const { addresses } = this.stored.mail
    const allowed = await this.stored.as(who, (now) => addresses.takeConfirmation(address, now))
    if (!allowed.ok) return allowed
    return this.stored.as(who, (now) =>
      this.#thenSend(accept(database.transaction(() => addresses.set(address, origin, now)))),
    )
  }

  /** The caller's `full` token is a way in, so this is never the last. */
  removeEmail(who: Identity): Promise<Outcome<null>> {
    const { database } = this.stored
    return this.stored.as(who, () => {
      database.transaction(() => this.stored.mail.addresses.removeAll())
      return this.#thenSend(accept(null))
    })
  }

  testEmail(who: Identity): Promise<Outcome<PushTest>> {
    const { addresses, allowance, channel } = this.stored.mail
    return this.stored.as(who, async (now) => {
      const address = addresses.confirmed
      if (!address) return notFound('confirmed address')
      const used = allowance.check(now)
      if (used) return used
      const result = await this.deliveries.sender.sendByHand(
        address,
        { id: randomText(15), message: channel.renderTest() },
        null,
      )
      return accept({
        status: result.verdict === 'delivered' ? 'delivered' : 'failed',
        attempts: [attemptOf(result, now)],
      })
    })
  }

  readEmailLink(secret: string): Outcome<EmailLink> {
    const link = this.stored.mail.addresses.follow(secret, Date.now())
    if (!link) return wrongLink()
    const { id, name } = this.stored.account.load()
    return accept({ action: link.action, address: link.endpoint.address, player: id, name })
  }

  async confirmEmail(player: string, secret: string): Promise<Outcome<null>> {
    const { addresses, digests } = this.stored.mail
    const confirmed = await addresses.confirm(player, secret, Date.now())
    digests.plan(Date.now())
    return this.#thenSend(confirmed)
  }

  unsubscribe(secret: string): Outcome<null> {
    const { mail } = this.stored
    if (mail.addresses.follow(secret, Date.now())?.action !== 'unsubscribe') return wrongLink()
    mail.updateSettings({ mail: 'off' })
    return accept(null)
  }

  mailSignInCode(key: string): void {
    const { addresses } = this.stored.mail
    const address = addresses.confirmed
    if (!address || mailboxKey(address.address) !== key) return
    addresses.send(address, { kind: 'sign-in', askedAt: Date.now() }, Date.now())
    this.deliveries.sender.flush()
  }

  /** The player's budget of work, or null if the ticket is not good. */
  checkReplyTicket(ticket: string): Budget | null {
    const { mail, budget } = this.stored
    return mail.tickets.find(ticket) && budget.left()
  }

  async receiveReply(player: string, ticket: string, raw: Uint8Array, receivedAt: number): Promise<void> {
    await this.stored.mail.replies.receive(
      { player, token: null, invite: null, inviteOrigin: null, receivedAt },
      ticket,
      raw,
    )
    this.deliveries.sender.flush()
  }

  /** An address that was given up is freed before the answer, if the directory can be reached. */
  async #thenSend<Value>(outcome: Value): Promise<Value> {
    this.deliveries.sender.flush()
    await this.scheduler.runIfDue(this.stored.mail.releases)
    return outcome
  }
}
