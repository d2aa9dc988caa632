import type { Profile } from '../../match/state.ts'
import { MINUTE } from '../../protocol/durations.ts'
import type { InboxItem } from '../../protocol/lists.ts'
import type { Outcome } from '../../protocol/refusal.ts'
import { Database } from '../../runtime/database.ts'
import { Scheduler } from '../../runtime/scheduler.ts'
import { WorkMeter } from '../../runtime/work-meter.ts'
import { type Identity, unknownToken } from '../caller.ts'
import { Deliveries } from '../delivery/deliveries.ts'
import { WebhookChannel } from '../delivery/webhook-channel.ts'
import type { Env } from '../env.ts'
import type { InboxUpdate, OrganiserUpdate } from '../updates.ts'
import { type Account, AccountStore } from './account.ts'
import { Addressee } from './addressee.ts'
import { Admissions } from './admissions.ts'
import { Inbox } from './inbox.ts'
import { InboxSockets } from './inbox-sockets.ts'
import { PlayerMail } from './mail/player-mail.ts'
import { PLAYER_MIGRATIONS } from './migrations.ts'
import { OrganisedMatches } from './organised.ts'
import { People } from './people.ts'
import { queueForOrganiser, queueForPlayer } from './player-notifications.ts'
import { PlayerOutbox } from './player-outbox.ts'
import { PushChannel } from './push-channel.ts'
import { PushSubscriptions } from './push-subscriptions.ts'
import { WaysIn } from './sign-in/ways-in.ts'
import { Tokens } from './tokens.ts'
import { WebhookDirectory } from './webhook-directory.ts'
import { WorkBudget } from './work-budget.ts'

const OVERDUE = 5 * MINUTE

/** A stored player, and all that follows from a change to them or to one of their matches. */
export class StoredPlayer {
  readonly meter: WorkMeter
  readonly database: Database
  readonly budget: WorkBudget
  readonly scheduler: Scheduler
  readonly account: AccountStore
  readonly waysIn: WaysIn
  readonly tokens: Tokens
  readonly inbox: Inbox
  readonly organised: OrganisedMatches
  readonly people: People
  readonly addressee: Addressee
  readonly mail: PlayerMail
  readonly deliveries: Deliveries
  readonly push: PushSubscriptions
  readonly webhooks: WebhookDirectory
  readonly admissions: Admissions
  readonly outbox: PlayerOutbox
  readonly sockets: InboxSockets
  readonly #env: Env
  #checkedOverdueAt = 0

  constructor(object: DurableObjectState, env: Env) {
    this.#env = env
    this.meter = new WorkMeter(
      env,
      (_, kind, units) => this.budget.charge(kind, units),
      () => 'this player',
    )
    const database = new Database(object.storage, PLAYER_MIGRATIONS, this.meter)
    this.database = database
    this.budget = new WorkBudget(database, env)
    this.scheduler = new Scheduler(object, this.meter)
    this.account = new AccountStore(database)
    this.waysIn = new WaysIn(database, env)
    this.tokens = new Tokens(database, {
      hasOtherWayIn: () => this.waysIn.passkeys.count > 0 || this.mail.isWayIn,
      onRevoked: (id, matches, now) => this.#forgetToken(id, matches, now),
    })
    this.inbox = new Inbox(database)
    this.organised = new OrganisedMatches(database)
    this.people = new People(database)
    this.addressee = new Addressee(database, this.inbox, env.GAMES)
    this.mail = new PlayerMail({
      database,
      env,
      account: this.account,
      addressee: this.addressee,
      inbox: this.inbox,
      invitations: this.people.invitations,
      codes: this.waysIn.codes,
      deliveries: () => this.deliveries,
      isWatching: () => this.sockets.isFollowed,
    })
    this.deliveries = new Deliveries(database, this.scheduler, {
      webhook: new WebhookChannel(env),
      push: new PushChannel(env, this.addressee),
      mail: this.mail.channel,
    })
    this.push = new PushSubscriptions(this.deliveries)
    this.webhooks = new WebhookDirectory(database, env, this.tokens, this.deliveries.webhooks)
    this.admissions = new Admissions(database, this.inbox, this.organised, env)
    this.outbox = new PlayerOutbox(database, env, {
      profile: () => this.account.load(),
      budget: () => this.budget.left(),
      matchesAfter: (id, withPast, most) =>
        [this.inbox, this.organised]
          .flatMap((list) => list.matchesAfter(id, withPast, most))
          .sort()
          .slice(0, most),
      onMissing: (match) => this.#dropLostMatch(match),
    })
    this.sockets = new InboxSockets(object, this.inbox, this.organised, this.tokens)
    this.scheduler.add(this.deliveries.sender, this.outbox, ...this.mail.tasks)
  }

  /** The Worker may trust a token for a few seconds after it is revoked. Here it stops at once. */
  async as<Value>(
    who: Identity,
    work: (now: number) => Outcome<Value> | Promise<Outcome<Value>>,
  ): Promise<Outcome<Value>> {
    this.meter.count('requests', 1)
    return this.tokens.has(who.token) ? work(Date.now()) : unknownToken()
  }

  /** Stores a change together with its calls to matches, and makes the first few before answering. */
  async commit<Value>(work: (now: number) => Outcome<Value>): Promise<Outcome<Value>> {
    const now = Date.now()
    const outcome = this.database.transaction(() => work(now))
    this.scheduler.arm()
    this.sockets.closeRevoked()
    await this.outbox.run(now)
    return outcome
  }

  /** Gives null if the player's storage has been lost. */
  receive(update: InboxUpdate): Profile | null {
    if (!this.database.exists) return null
    this.meter.count('requests', 1)
    const account = this.account.load()
    if (account.deleted) return account
    const now = Date.now()
    const received = this.database.transaction(() => {
      const heard = this.inbox.receive(this.mail.digests.dated(update, now))
      if (!heard) return null
      this.admissions.release(update.match)
      this.people.note(update.match, heard.entry, update.entry)
      queueForPlayer(this.#env.GAMES, this.deliveries.queue, this.people.invitations, update, heard, now)
      this.mail.digests.plan(now)
      return heard
    })
    // First, since the flush can fail, and a repeat of this update would bring nothing new.
    if (received) this.sockets.announce(received.change)
    this.deliveries.sender.flush()
    return account
  }

  /** `receive`, for a match that the player organises. */
  receiveOrganised(update: OrganiserUpdate): Profile | null {
    if (!this.database.exists) return null
    this.meter.count('requests', 1)
    const account = this.account.load()
    if (account.deleted) return account
    this.database.transaction(() => {
      const heard = this.organised.receive(update)
      if (heard === null) return
      this.admissions.release(update.match)
      queueForOrganiser(this.deliveries, update, heard, this.#env)
    })
    this.sockets.announceOrganised()
    this.deliveries.sender.flush()
    return account
  }

  liveAccount(): Account | null {
    const account = this.database.exists ? this.account.load() : null
    return account?.deleted ? null : account
  }

  /** Those that the player plays, the most urgent first, and then those that they organise. */
  matches(which: 'unfinished' | 'all'): string[] {
    return [...this.inbox.matches(which), ...this.organised.matchesAfter('', which === 'all')]
  }

  unlist(match: string, revision: number): Profile | null {
    return this.receive({
      match,
      revision,
      entry: null,
      recent: { through: 0, events: [], lateCall: null },
    })
  }

  /** A turn that is long overdue belongs to a match that has lost its alarm, or its storage. */
  checkOverdue(items: InboxItem[], now: number): void {
    const overdue = items.filter(({ turn }) => turn?.deadline && Date.parse(turn.deadline) + OVERDUE < now)
    if (overdue.length === 0 || now < this.#checkedOverdueAt + OVERDUE) return
    this.#checkedOverdueAt = now
    this.outbox.add(
      overdue.map(({ id }) => id),
      now,
    )
    this.scheduler.arm()
  }

  #forgetToken(id: string, matches: string[], now: number): void {
    this.outbox.add(matches, now, id)
    this.webhooks.forgetMadeWith(id)
    this.waysIn.forgetToken(id)
    this.deliveries.queue.endpoints.removeWhere(({ madeWith }) => madeWith === id)
  }

  /** If its storage is restored, the match's next change lists it again. */
  #dropLostMatch(match: string): void {
    this.organised.drop(match)
    const revision = this.inbox.revisionOf(match)
    if (revision !== null) this.unlist(match, revision + 1)
  }
}
