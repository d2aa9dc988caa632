import { nextDigestAt } from '../../../mail/digest-time.ts'
import { MOST_IN_A_DIGEST } from '../../../mail/match-mails.ts'
import type { MailTarget } from '../../../notifications/mail-target.ts'
import type { Standing } from '../../../notifications/notices.ts'
import { DAY } from '../../../protocol/durations.ts'
import { LIMITS } from '../../../protocol/limits.ts'
import type { Task } from '../../../runtime/scheduler.ts'
import type { Deliveries } from '../../delivery/deliveries.ts'
import type { Inbox } from '../inbox/inbox.ts'
import type { Addressee } from '../notifications/addressee.ts'
import type { Invitations } from '../people/invitations.ts'
import type { Address, Addresses } from './addresses.ts'
import { type DigestPeriod, GROUP } from './jobs.ts'

interface Parts {
  inbox: Inbox
  invitations: Invitations
  addressee: Addressee
  addresses: Addresses
  deliveries: Deliveries
}

/** Queues a digest each morning for as long as there is anything to tell, and then rests until a match changes. */
export class Digests implements Task {
  readonly name = 'digest'
  readonly #parts: Parts

  constructor(parts: Parts) {
    this.#parts = parts
  }

  /** Call it when a match has changed, and `afresh` when the settings have. */
  plan(now: number, afresh = false): void {
    const { addresses, addressee, deliveries } = this.#parts
    const address = addresses.confirmed
    if (!address || (address.digest.nextAt !== null && (!afresh || address.digest.nextAt <= now))) return
    const { mail, timeZone } = addressee.settings
    const nextAt = mail === 'digest' ? nextDigestAt(timeZone, address.digest.lastAt, now) : null
    if (nextAt !== address.digest.nextAt)
      deliveries.queue.endpoints.save({ ...address, digest: { ...address.digest, nextAt } })
  }

  /** The matches that wait for the player, most urgent first, and then those that ended in the period. */
  matches({ since, until }: DigestPeriod): Standing[] {
    const endedThen = ({ summary }: Standing): boolean => {
      const endedAt = this.#parts.inbox.entry(summary.id)?.endedAt ?? null
      return endedAt !== null && endedAt > since && endedAt <= until
    }
    const list = (status: string, limit: number): Standing[] =>
      this.#parts.inbox
        .list({ status, limit, wait: 0 })
        .items.map(({ seat, needs, ...summary }) => ({ seat, needs, summary, readThrough: 0, lastMessage: null }))
    return this.#parts.invitations.screenDigest([
      ...list('waiting,active', LIMITS.unfinishedMatches).filter(({ needs }) => needs !== null),
      ...list('finished,cancelled', MOST_IN_A_DIGEST).filter(endedThen),
    ])
  }

  dueAt(): number | null {
    return this.#parts.addresses.confirmed?.digest.nextAt ?? null
  }

  run(now: number): void {
    const { addresses, addressee, deliveries } = this.#parts
    const address = addresses.confirmed
    if (!address) return
    const { mail, timeZone } = addressee.settings
    const since = Math.max(address.digest.lastAt, (address.digest.nextAt ?? now) - 2 * DAY, address.createdAt)
    const period = { since, until: now }
    const planned = (digest: MailTarget['digest']): Address => ({ ...address, digest })
    if (mail !== 'digest' || this.matches(period).length === 0) {
      deliveries.queue.endpoints.save(planned({ ...address.digest, nextAt: null }))
      return
    }
    const next = planned({ nextAt: nextDigestAt(timeZone, now, now), lastAt: now })
    addresses.send(next, { kind: 'digest', ...period }, now, GROUP.digest)
    deliveries.sender.flush()
  }
}
