import { confirmationMail, replacedMail, signInMail, testMail } from '../../../mail/account-mails.ts'
import type { Content } from '../../../mail/layout.ts'
import {
  answerMail,
  digestMail,
  freedMail,
  type MailedMatch,
  noticeMail,
  type Reader,
} from '../../../mail/match-mails.ts'
import { replyAddress } from '../../../mail/replies/reply-address.ts'
import { tournamentMail } from '../../../mail/tournament-mails.ts'
import type { Message } from '../../../notifications/endpoint.ts'
import type { Notice } from '../../../notifications/notices.ts'
import { HOUR, MINUTE } from '../../../protocol/durations.ts'
import type { NotificationSettings } from '../../../protocol/notifications.ts'
import type { Outcome } from '../../../protocol/refusal.ts'
import type { MailSetup } from '../../../runtime/mail-setup.ts'
import { inTime } from '../../../runtime/timeout.ts'
import type { Env } from '../../env.ts'
import { matchAt } from '../../ids.ts'
import type { AccountStore } from '../account/account.ts'
import type { Addressee } from '../notifications/addressee.ts'
import type { SignInCodes } from '../sign-in/codes.ts'
import { type Address, type Addresses, LINK_GOOD_FOR } from './addresses.ts'
import type { Digests } from './digests.ts'
import { jobOf, type MailJob } from './jobs.ts'
import { linkCode } from './link-codes.ts'
import type { OutgoingMail } from './relay.ts'
import type { ReplyTickets } from './reply-tickets.ts'

// By then whoever asked has given up, and a code that came unasked would only alarm them.
const SIGN_IN_WANTED_FOR = 30 * MINUTE
// No other is mailed meanwhile, so a stranger who keeps asking sends one mail an hour, and the latest works.
const MAILED_CODE_GOOD_FOR = HOUR

interface Parts {
  env: Env
  account: AccountStore
  addressee: Addressee
  addresses: Addresses
  codes: SignInCodes
  digests: Digests
  tickets: ReplyTickets
}

export type Written = Omit<OutgoingMail, 'id' | 'to'>

export function wantsNotice({ mail }: NotificationSettings, { kind }: Notice): boolean {
  // A digest lists what is in the inbox, and so could not tell of a freed seat.
  return mail === 'turns' ? kind !== 'chat' : mail === 'digest' && (kind === 'reminder' || kind === 'freed')
}

/** Words each mail as it is about to be sent, so that it is true, and no hand or code lies in the queue. */
export class MailWriter {
  readonly #parts: Parts

  constructor(parts: Parts) {
    this.#parts = parts
  }

  /** Gives null for a mail that is out of date. */
  async write(address: Address, message: Message, setup: MailSetup): Promise<Written | null> {
    const { account, addressee, codes, digests } = this.#parts
    const { id, name } = account.load()
    const { origin } = setup
    const [job, holder, now] = [jobOf(message), { name, origin }, Date.now()]
    const notification = (written: Written | null): Written | null =>
      written && { ...written, unsubscribe: linkCode(id, address.secrets.unsubscribe) }
    switch (job.kind) {
      case 'confirm':
        if (address.role !== 'unconfirmed' || now >= address.askedAt + LINK_GOOD_FOR) return null
        return { content: confirmationMail(holder, `${origin}/email#${linkCode(id, address.secrets.confirm)}`) }
      case 'sign-in':
        if (now >= job.askedAt + SIGN_IN_WANTED_FOR) return null
        return { content: signInMail(holder, await codes.issue(id, address.id, origin, MAILED_CODE_GOOD_FOR)) }
      case 'replaced':
        return { content: replacedMail(holder) }
      case 'test':
        return notification({ content: testMail(holder) })
      case 'tournament':
        return notification(
          addressee.settings.mail === 'turns' ? { content: tournamentMail(job.notice, origin) } : null,
        )
      case 'digest': {
        const { mail, timeZone } = addressee.settings
        const matches = mail === 'digest' ? digests.matches(job) : []
        return notification(
          matches.length > 0
            ? { content: digestMail(matches, { origin, timeZone, games: this.#parts.env.GAMES }) }
            : null,
        )
      }
      case 'answer':
        return notification(await this.#answer(address, job, setup))
      case 'freed':
        return notification(wantsNotice(addressee.settings, job) ? { content: freedMail(job, origin) } : null)
      default:
        return notification(addressee.current(message) && (await this.#notice(address, job, setup)))
    }
  }

  async #notice(address: Address, notice: Notice, setup: MailSetup): Promise<Written | null> {
    const { settings } = this.#parts.addressee
    if (!wantsNotice(settings, notice)) return null
    const callsToTurn = notice.kind === 'move' || notice.kind === 'reminder'
    const mailed = await this.#fetch(address, notice.match, callsToTurn, null, setup)
    // The inbox is a little behind its match.
    if (!mailed || (callsToTurn && mailed.match.turn?.number !== notice.turn)) return null
    return this.#aboutMatch(address, mailed, setup, (reader, replyTo) => noticeMail(notice, mailed, reader, replyTo))
  }

  async #answer(address: Address, job: MailJob & { kind: 'answer' }, setup: MailSetup): Promise<Written | null> {
    const mailed = await this.#fetch(address, job.match, true, job.after, setup)
    if (!mailed || (job.answer.why === 'played' && mailed.match.turn?.seat !== mailed.seat)) return null
    const written = this.#aboutMatch(address, mailed, setup, (reader, replyTo) =>
      answerMail(job.answer, mailed, reader, replyTo),
    )
    return { ...written, isAnswer: true }
  }

  #aboutMatch(
    { route }: Address,
    { match }: MailedMatch,
    { origin, replyMailbox }: MailSetup,
    word: (reader: Reader, replyTo: string | null) => Content,
  ): Written {
    const { addressee, tickets } = this.#parts
    const replyTo =
      replyMailbox && match.you?.legalMoves.length
        ? replyAddress(replyMailbox, { route, ticket: tickets.issue(match.id, match.version) })
        : null
    return {
      content: word({ origin, timeZone: addressee.settings.timeZone, games: this.#parts.env.GAMES }, replyTo),
      replyTo,
    }
  }

  /** The hand is asked for only with play by mail, and not used if that or the address has changed meanwhile. */
  async #fetch(
    address: Address,
    match: string,
    mayHoldHand: boolean,
    after: number | null,
    setup: MailSetup,
  ): Promise<MailedMatch | null> {
    const { env, account, addressee, addresses } = this.#parts
    const withHand = (): boolean => mayHoldHand && addressee.settings.playByMail && setup.replyMailbox !== null
    const asked = withHand()
    const mailed = await inTime<Outcome<MailedMatch>>(matchAt(env, match).viewForMail(account.load().id, asked, after))
    if (!mailed.ok || addresses.confirmed?.id !== address.id) return null
    return asked === withHand() ? mailed.value : this.#fetch(address, match, mayHoldHand, after, setup)
  }
}
