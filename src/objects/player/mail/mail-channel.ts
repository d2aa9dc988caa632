import { isAgainstPerson } from '../../../match/seats.ts'
import {
  type Channel,
  type NewDelivery,
  OUTDATED,
  type Outgoing,
  type Policy,
  type SendResult,
} from '../../../notifications/channel.ts'
import type { Message, Waiting } from '../../../notifications/endpoint.ts'
import type { MailTarget } from '../../../notifications/mail-target.ts'
import { deliveryOf } from '../../../notifications/notices.ts'
import type { SeatEvents } from '../../../notifications/seat-events.ts'
import { MINUTE, nextMidnight } from '../../../protocol/durations.ts'
import { logEvent, logFault } from '../../../runtime/log.ts'
import { mailSetupOf } from '../../../runtime/mail-setup.ts'
import type { Env } from '../../env.ts'
import type { Inbox } from '../inbox/inbox.ts'
import type { Addressee } from '../notifications/addressee.ts'
import type { Address } from './addresses.ts'
import { GROUP, messageOf } from './jobs.ts'
import type { MailAllowance } from './mail-allowance.ts'
import { type MailWriter, wantsNotice } from './mail-writer.ts'
import { sendMail } from './relay.ts'

// Someone who has the web table open will often move at once, and a live match should not fill their mailbox.
const WAIT_WHILE_WATCHING = MINUTE

const UNWRITTEN: SendResult = {
  verdict: 'refused',
  status: null,
  error: 'The server could not write it.',
  wait: null,
  isOurs: true,
}

interface Parts {
  env: Env
  inbox: Inbox
  addressee: Addressee
  allowance: MailAllowance
  writer: MailWriter
  isWatching(): boolean
}

/** Mail, by SMTP to the operator's relay. */
export class MailChannel implements Channel<MailTarget> {
  readonly policy: Policy = { longestDelay: 10 * MINUTE, givesUpOn: 'delivery', whenGone: 'disable', keepsLog: false }
  readonly #parts: Parts

  constructor(parts: Parts) {
    this.#parts = parts
  }

  render({ role }: MailTarget, { summary, seat, notices }: SeatEvents): NewDelivery[] {
    const { env, addressee } = this.#parts
    if (role !== 'confirmed' || !mailSetupOf(env)) return []
    // Anyone could set off that mail, as often as they liked.
    if (summary.status === 'cancelled' && summary.seats[seat]?.kind === 'reserved') return []
    return notices
      .filter((notice) => wantsNotice(addressee.settings, notice))
      .map((notice) => deliveryOf(notice, summary))
  }

  renderTest(): Message {
    return messageOf({ kind: 'test' })
  }

  heldUntil({ log }: Address, waiting: Waiting, now: number): number {
    const { addressee, allowance, isWatching } = this.#parts
    const { match, topic, remindAt = Infinity } = waiting
    if (match === GROUP.account) return 0
    if (allowance.check(now) && !this.#isAboutRealTurn(waiting)) return nextMidnight(now)
    // Whoever has just replied is awake.
    if (topic === 'answer') return 0
    const afterWait = topic === 'turn' && isWatching() ? Math.min(log.lastAt + WAIT_WHILE_WATCHING, remindAt) : 0
    return Math.max(afterWait, addressee.heldUntil(waiting, now))
  }

  async send(address: Address, { id, message }: Outgoing, timeout: AbortSignal): Promise<SendResult> {
    const { env, allowance, writer } = this.#parts
    const setup = mailSetupOf(env)
    if (!setup) return OUTDATED
    // A match that cannot be read must hold up only its own mail.
    const written = await writer.write(address, message, setup).catch((error) => logFault('mail.failed', error))
    if (!written) return written === null ? OUTDATED : UNWRITTEN
    const result = await sendMail(env, setup, { ...written, id, to: address.address }, timeout)
    if (result.error) logEvent('mail.unsent', { error: result.error, said: result.said })
    else if (written.unsubscribe) allowance.count(Date.now())
    return result
  }

  /** No limit holds back the mail of a turn for which another person is waiting. */
  #isAboutRealTurn({ match, topic }: Waiting): boolean {
    const entry = topic === 'turn' || topic === 'answer' ? this.#parts.inbox.entry(match) : null
    return entry !== null && isAgainstPerson(entry.summary.seats, entry.seat)
  }
}
