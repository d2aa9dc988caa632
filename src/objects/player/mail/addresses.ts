import { ROUTE_LENGTH } from '../../../mail/replies/reply-address.ts'
import { type Endpoint, failingSince, HEALTHY } from '../../../notifications/endpoint.ts'
import type { MailTarget } from '../../../notifications/mail-target.ts'
import { DAY, isoTimeOrNull } from '../../../protocol/durations.ts'
import { type Email, type EmailLink, wrongLink } from '../../../protocol/email.ts'
import { LIMITS } from '../../../protocol/limits.ts'
import { accept, notFound, type Outcome, type Refusal, refuse } from '../../../protocol/refusal.ts'
import { sameSecret } from '../../../protocol/secrets.ts'
import { allowanceUsed, type DailyCounts } from '../../../runtime/daily-counts.ts'
import type { Database } from '../../../runtime/database.ts'
import { randomHex, randomText } from '../../../runtime/random.ts'
import type { Task } from '../../../runtime/scheduler.ts'
import { inTime } from '../../../runtime/timeout.ts'
import type { Deliveries } from '../../delivery/deliveries.ts'
import type { DeliveryQueue } from '../../delivery/delivery-queue.ts'
import { directoryFor } from '../../directory/directories.ts'
import { inboxKey, mailboxKey, replyRouteKey } from '../../directory/mailboxes.ts'
import type { Env } from '../../env.ts'
import { deliveryOfJob, GROUP, type MailJob } from './jobs.ts'
import type { MailboxReleases } from './mailbox-releases.ts'

export type Address = Endpoint<MailTarget>

export const LINK_GOOD_FOR = DAY

interface Parts {
  database: Database
  env: Env
  counts: DailyCounts
  deliveries: Deliveries
  releases: MailboxReleases
  /** Ends all that the holder of this confirmed address could still do. Called in the transaction that ends it. */
  onEnded(address: Address): void
}

function newTarget(address: string, origin: string, now: number): MailTarget {
  return {
    channel: 'mail',
    id: `e_${randomText(12)}`,
    url: `mailto:${address}`,
    madeWith: null,
    origin,
    createdAt: now,
    address,
    role: 'unconfirmed',
    secrets: { confirm: randomHex(16), unsubscribe: randomHex(16) },
    askedAt: now,
    route: randomHex(ROUTE_LENGTH / 2),
    digest: { nextAt: null, lastAt: 0 },
  }
}

function outboxOf({ waiting, health }: Address): Email['outbox'] {
  if (waiting.length === 0) return 'empty'
  return Object.keys(health.holds).length > 0 ? 'retrying' : 'waiting'
}

function describe(endpoint: Address, replacement: Address | null = null): Email {
  return {
    address: endpoint.address,
    confirmed: endpoint.role === 'confirmed',
    failingSince: isoTimeOrNull(failingSince(endpoint)),
    outbox: outboxOf(endpoint),
    replacement: replacement?.address ?? null,
    replacementFailingSince: replacement && isoTimeOrNull(failingSince(replacement)),
  }
}

function isAt(endpoint: Address | null, address: string): boolean {
  return endpoint !== null && mailboxKey(endpoint.address) === mailboxKey(address)
}

/** A player's confirmed address and its replacement, each an endpoint. As a task, it drops former ones once told. */
export class Addresses implements Task {
  readonly name = 'former-addresses'
  readonly #parts: Parts

  constructor(parts: Parts) {
    this.#parts = parts
  }

  get confirmed(): Address | null {
    return this.#withRole('confirmed')[0] ?? null
  }

  get #queue(): DeliveryQueue {
    return this.#parts.deliveries.queue
  }

  get #unconfirmed(): Address | null {
    return this.#withRole('unconfirmed')[0] ?? null
  }

  describe(): Outcome<Email> {
    const { confirmed } = this
    const shown = confirmed ?? this.#unconfirmed
    return shown ? accept(describe(shown, confirmed && this.#unconfirmed)) : notFound('address')
  }

  /** Gives a refusal if the player, or the mailbox, has had too many. The mailbox's refusal costs the player none. */
  async takeConfirmation(address: string, network: string, now: number): Promise<Outcome<null>> {
    if (isAt(this.confirmed, address)) return accept(null)
    const { counts, env } = this.#parts
    const [kind, most, key] = ['confirmation mails', LIMITS.confirmationsPerDay, inboxKey(address)]
    if (counts.used(kind, now) >= most) return allowanceUsed(most, kind, now)
    const refusal = await inTime<Refusal | null>(directoryFor(env, key).takeConfirmation(key, network))
    return refusal ?? counts.take(kind, most, now) ?? accept(null)
  }

  /** The confirmed address again calls off its replacement. The unconfirmed one again is sent the same link. */
  set(address: string, origin: string, now: number): Email {
    const { confirmed } = this
    const earlier = this.#unconfirmed
    const isRepeat = earlier?.address === address && now < earlier.askedAt + LINK_GOOD_FOR
    if (earlier && !isRepeat) this.#remove(earlier)
    if (confirmed && isAt(confirmed, address)) return describe(confirmed)
    const endpoint = isRepeat
      ? { ...earlier, askedAt: now, health: HEALTHY }
      : this.#queue.endpoints.add(newTarget(address, origin, now))
    this.send(endpoint, { kind: 'confirm' }, now)
    return describe(this.#unconfirmed ?? endpoint)
  }

  removeAll(): void {
    for (const endpoint of [...this.#withRole('confirmed'), ...this.#withRole('unconfirmed')]) this.#remove(endpoint)
  }

  /** What a link's secret is for, if it is still good. */
  follow(secret: string, now: number): { action: EmailLink['action']; endpoint: Address } | null {
    const [confirmed, unconfirmed] = [this.confirmed, this.#unconfirmed]
    if (confirmed && sameSecret(secret, confirmed.secrets.unsubscribe))
      return { action: 'unsubscribe', endpoint: confirmed }
    const isGood =
      unconfirmed && sameSecret(secret, unconfirmed.secrets.confirm) && now < unconfirmed.askedAt + LINK_GOOD_FOR
    return isGood ? { action: 'confirm', endpoint: unconfirmed } : null
  }

  async confirm(player: string, secret: string, now: number): Promise<Outcome<null>> {
    const { database, env, releases } = this.#parts
    const link = this.follow(secret, now)
    if (link?.action !== 'confirm') return wrongLink()
    const { id, address, route } = link.endpoint
    const [key, routeKey] = [mailboxKey(address), replyRouteKey(route)]
    if (!(await inTime(directoryFor(env, key).claimMailbox(key, player, id)))) {
      return refuse('address-taken', 'Another player has confirmed this address. Sign in as them by mail to free it.')
    }
    await inTime(directoryFor(env, routeKey).put(routeKey, player, null))
    // The link may have been used, or the address dropped, while the directory was asked.
    const endpoint = this.#unconfirmed
    if (endpoint?.id === id) return accept(database.transaction(() => this.#promote(endpoint, now)))
    if (this.confirmed?.id !== id) releases.add(link.endpoint)
    return wrongLink()
  }

  send(endpoint: Address, job: MailJob, now: number, group: string = GROUP.account): void {
    this.#queue.add(endpoint, group, [deliveryOfJob(job)], now)
  }

  dueAt(): number | null {
    return this.#told().length > 0 ? 0 : null
  }

  run(): void {
    const told = this.#told().map(({ id }) => id)
    this.#queue.endpoints.removeWhere(({ id }) => told.includes(id))
  }

  #promote(endpoint: Address, now: number): null {
    const { endpoints } = this.#queue
    const before = this.confirmed
    if (before) {
      this.#remove(before)
      const former = endpoints.add({ ...newTarget(before.address, before.origin, now), role: 'former' as const })
      this.send(former, { kind: 'replaced' }, now)
    }
    const digest = { nextAt: null, lastAt: before?.digest.lastAt ?? 0 }
    endpoints.save({ ...endpoint, role: 'confirmed', createdAt: now, health: HEALTHY, digest })
    return null
  }

  /** An unconfirmed address is released too, since a confirmation may have failed after its claim. */
  #remove(endpoint: Address): void {
    const { releases, onEnded } = this.#parts
    releases.add(endpoint)
    if (endpoint.role === 'confirmed') onEnded(endpoint)
    this.#queue.endpoints.removeWhere(({ id }) => id === endpoint.id)
  }

  #told(): Address[] {
    return this.#withRole('former').filter(({ waiting }) => waiting.length === 0)
  }

  #withRole(role: MailTarget['role']): Address[] {
    const all = this.#queue.endpoints.all().filter((endpoint) => endpoint.channel === 'mail')
    return all.filter((endpoint) => endpoint.role === role)
  }
}
