import type { Profile } from '../../match/state.ts'
import type { Page, PageQuery } from '../../protocol/common.ts'
import { MINUTE } from '../../protocol/durations.ts'
import type { InboxItem, InboxQuery, OrganisedItem, OrganisedQuery } from '../../protocol/lists.ts'
import type { Player, SignedUp, UpdateMeBody } from '../../protocol/players.ts'
import { accept, notFound, type Outcome } from '../../protocol/refusal.ts'
import type { CreatedToken, Grant, Token } from '../../protocol/tokens.ts'
import { DailyCounts } from '../../runtime/daily-counts.ts'
import { Database } from '../../runtime/database.ts'
import type { KeyUse } from '../../runtime/idempotency.ts'
import { Scheduler } from '../../runtime/scheduler.ts'
import { type Budget, type Work, WorkMeter } from '../../runtime/work-meter.ts'
import { type Identity, type Polled, unknownToken } from '../caller.ts'
import { Deliveries } from '../delivery/deliveries.ts'
import { WebhookChannel } from '../delivery/webhook-channel.ts'
import type { Env } from '../env.ts'
import { newMatchId } from '../ids.ts'
import type { InboxUpdate, OrganiserUpdate } from '../updates.ts'
import { type Account, AccountStore, describeAccount, editAccount, newAccount } from './account.ts'
import { Addressee } from './addressee.ts'
import { Admissions } from './admissions.ts'
import { Inbox } from './inbox.ts'
import { InboxSockets } from './inbox-sockets.ts'
import { ObjectWithMail } from './mail/object-with-mail.ts'
import { PlayerMail } from './mail/player-mail.ts'
import { PLAYER_MIGRATIONS } from './migrations.ts'
import type { NotificationParts } from './object-with-notifications.ts'
import type { PeopleParts } from './object-with-people.ts'
import { OrganisedMatches } from './organised.ts'
import { People } from './people.ts'
import { queueForOrganiser, queueForPlayer } from './player-notifications.ts'
import { PlayerOutbox } from './player-outbox.ts'
import { PushChannel } from './push-channel.ts'
import { PushSubscriptions } from './push-subscriptions.ts'
import type { SignInParts } from './sign-in/object-with-sign-in.ts'
import { WaysIn } from './sign-in/ways-in.ts'
import { Tokens } from './tokens.ts'
import { WebhookDirectory } from './webhook-directory.ts'
import { WorkBudget } from './work-budget.ts'

const OVERDUE = 5 * MINUTE

/** What the Worker and the matches can ask of a player. */
export class PlayerObject extends ObjectWithMail {
  readonly #meter: WorkMeter = new WorkMeter(
    this.env,
    (_, kind, units) => this.#budget.charge(kind, units),
    () => 'this player',
  )
  readonly #database = new Database(this.ctx.storage, PLAYER_MIGRATIONS, this.#meter)
  readonly #budget = new WorkBudget(this.#database, this.env)
  protected readonly scheduler = new Scheduler(this.ctx, this.#meter)
  readonly #account = new AccountStore(this.#database)
  readonly #waysIn = new WaysIn(this.#database, this.env)
  readonly #tokens: Tokens = new Tokens(this.#database, {
    hasOtherWayIn: () => this.#waysIn.passkeys.count > 0 || this.#mail.isWayIn,
    onRevoked: (id, matches, now) => this.#forgetToken(id, matches, now),
  })
  readonly #inbox = new Inbox(this.#database)
  readonly #organised = new OrganisedMatches(this.#database)
  readonly #people = new People(this.#database)
  readonly #addressee = new Addressee(this.#database, this.#inbox)
  readonly #mail: PlayerMail = new PlayerMail({
    database: this.#database,
    env: this.env,
    account: this.#account,
    addressee: this.#addressee,
    inbox: this.#inbox,
    invitations: this.#people.invitations,
    codes: this.#waysIn.codes,
    deliveries: () => this.deliveries,
    isWatching: () => this.#sockets.isFollowed,
  })
  protected readonly deliveries: Deliveries = new Deliveries(this.#database, this.scheduler, {
    webhook: new WebhookChannel(this.env),
    push: new PushChannel(this.env, this.#addressee),
    mail: this.#mail.channel,
  })
  readonly #admissions = new Admissions(this.#database, this.#inbox, this.#organised, this.env)
  readonly #outbox = new PlayerOutbox(this.#database, this.env, {
    profile: () => this.#account.load(),
    budget: () => this.#budget.left(),
    matchesAfter: (id, withPast, most) =>
      [this.#inbox, this.#organised]
        .flatMap((list) => list.matchesAfter(id, withPast, most))
        .sort()
        .slice(0, most),
    onMissing: (match) => this.#dropLostMatch(match),
  })
  readonly #webhooks = new WebhookDirectory(this.#database, this.env, this.#tokens, this.deliveries.webhooks)
  protected readonly signInParts: SignInParts = {
    database: this.#database,
    account: this.#account,
    tokens: this.#tokens,
    waysIn: this.#waysIn,
    as: (who, work) => this.#as(who, work),
    commit: (work) => this.#commit(work),
  }
  readonly #sockets = new InboxSockets(this.ctx, this.#inbox, this.#organised, this.#tokens)
  protected readonly peopleParts: PeopleParts = {
    people: this.#people,
    inbox: this.#inbox,
    liveAccount: () => this.#liveAccount(),
    as: (who, work) => this.#as(who, work),
  }
  protected readonly notificationParts: NotificationParts = {
    addressee: this.#addressee,
    mail: this.#mail,
    push: new PushSubscriptions(this.deliveries),
    webhooks: this.#webhooks,
    budget: () => this.#budget.left(),
  }
  #checkedOverdueAt = 0

  constructor(state: DurableObjectState, env: Env) {
    super(state, env)
    this.scheduler.add(this.deliveries.sender, this.#outbox, ...this.#mail.tasks)
  }

  signUp(id: string, name: string): SignedUp {
    const now = Date.now()
    const account = newAccount(id, name, now)
    return this.#database.create(() => {
      this.#account.save(account)
      const { token } = this.#tokens.issue(id, { name: 'First token', scope: 'full', match: null }, now)
      return { player: describeAccount(account, now), token }
    })
  }

  identify(hash: string): Identity | null {
    this.scheduler.arm()
    this.#meter.count('requests', 1)
    const identity = this.#database.exists ? this.#tokens.identify(this.#account.load().id, hash, Date.now()) : null
    return identity && { ...identity, budget: this.#budget.left() }
  }

  /** For a match that is about to act for this player. Null if the player's storage has been lost. */
  checkIn(): { profile: Profile; budget: Budget } | null {
    this.#meter.count('requests', 1)
    return this.#database.exists ? { profile: this.#account.load(), budget: this.#budget.left() } : null
  }

  charge(kind: Work, units: number): Budget {
    return this.#budget.charge(kind, units)
  }

  /** Calls on a listed match, or on all unfinished ones. That sets its alarm again, or shows that it has been lost. */
  checkMatches(only: string | null): void {
    if (!this.#database.exists) return
    if (only === null) this.#outbox.addForAll(this.#matches('unfinished'), false, Date.now())
    else if (this.#inbox.revisionOf(only) !== null) this.#outbox.add([only], Date.now())
    this.scheduler.arm()
  }

  me(who: Identity): Promise<Outcome<Player>> {
    return this.#as(who, (now) => accept(describeAccount(this.#account.load(), now)))
  }

  update(who: Identity, body: UpdateMeBody): Promise<Outcome<Player>> {
    return this.#tellingMatches(who, (now) => {
      const before = this.#account.load()
      const account = editAccount(before, body, now)
      if (account !== before) this.#account.save(account)
      if (account.revision !== before.revision) {
        this.#outbox.addForAll(this.#matches('unfinished'), account.name !== before.name, now)
        this.#outbox.add(this.#admissions.pending(), now)
      }
      return accept(describeAccount(account, now))
    })
  }

  deleteAccount(who: Identity): Promise<Outcome<null>> {
    return this.#tellingMatches(who, (now) => {
      this.#outbox.add([...this.#admissions.pending(), ...this.#matches('all'), ...this.#tokens.uses()], now)
      this.#mail.addresses.removeAll()
      this.#account.erase()
      this.deliveries.queue.endpoints.removeWhere(() => true)
      return accept(null)
    })
  }

  issueToken(who: Identity, grant: Grant): Promise<Outcome<CreatedToken>> {
    return this.#as(who, (now) => this.#tokens.checkRoom() ?? accept(this.#tokens.issue(who.player, grant, now)))
  }

  /** Not held to the limit on tokens, since a player who has lost them all cannot revoke one to make room. */
  recover(name: string): Outcome<CreatedToken> {
    const account = this.#liveAccount()
    if (!account) return notFound('player')
    return accept(this.#tokens.issue(account.id, { name, scope: 'full', match: null }, Date.now()))
  }

  listTokens(who: Identity, query: PageQuery): Promise<Outcome<Page<Token>>> {
    return this.#as(who, () => accept(this.#tokens.list(query, who.token)))
  }

  revokeToken(who: Identity, id: string): Promise<Outcome<null>> {
    return this.#tellingMatches(who, (now) => this.#tokens.revoke(id, now))
  }

  noteSocket(who: Identity, match: string): Promise<Outcome<null>> {
    return this.#as(who, () => {
      this.#tokens.noteUse(who.token, match)
      return accept(null)
    })
  }

  admitHost(who: Identity, use: KeyUse | null): Promise<Outcome<{ profile: Profile; match: string }>> {
    return this.#as(who, (now) => {
      const match = this.#database.transaction(() => this.#admissions.admitHost(newMatchId(this.env), use, now))
      return match.ok ? accept({ profile: this.#account.load(), match: match.value }) : match
    })
  }

  admit(who: Identity, match: string): Promise<Outcome<Profile>> {
    return this.#as(who, (now) => this.#admissions.admit(match, now) ?? accept(this.#account.load()))
  }

  release(match: string): void {
    this.#admissions.release(match)
  }

  abandonCreation(match: string): void {
    this.#admissions.abandon(match, Date.now())
  }

  listOrganised(who: Identity, query: OrganisedQuery): Promise<Outcome<Polled<Page<OrganisedItem>>>> {
    return this.#as(who, () => {
      const page = this.#organised.list(query)
      return accept({ answer: page, ready: page.items.length > 0 })
    })
  }

  /** `receive`, for a match that the player organises. */
  receiveOrganised(update: OrganiserUpdate): Profile | null {
    if (!this.#database.exists) return null
    this.#meter.count('requests', 1)
    const account = this.#account.load()
    if (account.deleted) return account
    this.#database.transaction(() => {
      const heard = this.#organised.receive(update)
      if (heard === null) return
      this.#admissions.release(update.match)
      queueForOrganiser(this.deliveries, update, heard, this.env)
    })
    this.#sockets.announceOrganised()
    this.deliveries.sender.flush()
    return account
  }

  /** Gives null if the player's storage has been lost. */
  receive(update: InboxUpdate): Profile | null {
    if (!this.#database.exists) return null
    this.#meter.count('requests', 1)
    const account = this.#account.load()
    if (account.deleted) return account
    const now = Date.now()
    const received = this.#database.transaction(() => {
      const heard = this.#inbox.receive(update)
      if (!heard) return null
      this.#admissions.release(update.match)
      this.#people.note(update.match, heard.entry, update.entry)
      queueForPlayer(this.deliveries.queue, this.#people.invitations, update, heard, now)
      this.#mail.digests.plan(now)
      return heard
    })
    // First, since the flush can fail, and a repeat of this update would bring nothing new.
    if (received) this.#sockets.announce(received.change)
    this.deliveries.sender.flush()
    return account
  }

  /** For a match that is about to be deleted. No update can outrank this one. */
  forgetMatch(match: string): void {
    if (!this.#unlist(match, Number.MAX_SAFE_INTEGER)) return
    this.#organised.drop(match)
    this.#admissions.forgetCreation(match)
  }

  /** Gives today's total. */
  countRequests(kind: string, count: number): { today: number; budget: Budget } {
    return { today: new DailyCounts(this.#database).add(kind, count, Date.now()), budget: this.#budget.left() }
  }

  listInbox(who: Identity, query: InboxQuery): Promise<Outcome<Polled<Page<InboxItem>>>> {
    return this.#as(who, (now) => {
      const page = this.#inbox.list(query)
      this.#checkOverdue(page.items, now)
      return accept({ answer: page, ready: page.items.length > 0 })
    })
  }

  override fetch(request: Request): Response {
    return this.#sockets.open(request)
  }

  /** The Worker may trust a token for a few seconds after it is revoked. Here it stops at once. */
  async #as<Value>(
    who: Identity,
    work: (now: number) => Outcome<Value> | Promise<Outcome<Value>>,
  ): Promise<Outcome<Value>> {
    this.#meter.count('requests', 1)
    return this.#tokens.has(who.token) ? work(Date.now()) : unknownToken()
  }

  #tellingMatches<Value>(who: Identity, work: (now: number) => Outcome<Value>): Promise<Outcome<Value>> {
    return this.#as(who, () => this.#commit(work))
  }

  /** Stores a change together with its calls to matches, and makes the first few before answering. */
  async #commit<Value>(work: (now: number) => Outcome<Value>): Promise<Outcome<Value>> {
    const now = Date.now()
    const outcome = this.#database.transaction(() => work(now))
    this.scheduler.arm()
    this.#sockets.closeRevoked()
    await this.#outbox.run(now)
    return outcome
  }

  #forgetToken(id: string, matches: string[], now: number): void {
    this.#outbox.add(matches, now, id)
    this.#webhooks.forgetMadeWith(id)
    this.#waysIn.forgetToken(id)
    this.deliveries.queue.endpoints.removeWhere(({ madeWith }) => madeWith === id)
  }

  #liveAccount(): Account | null {
    const account = this.#database.exists ? this.#account.load() : null
    return account?.deleted ? null : account
  }

  /** Those that the player plays, the most urgent first, and then those that they organise. */
  #matches(which: 'unfinished' | 'all'): string[] {
    return [...this.#inbox.matches(which), ...this.#organised.matchesAfter('', which === 'all')]
  }

  #unlist(match: string, revision: number): Profile | null {
    return this.receive({
      match,
      revision,
      entry: null,
      recent: { through: 0, events: [], lateCall: null },
    })
  }

  /** If its storage is restored, the match's next change lists it again. */
  #dropLostMatch(match: string): void {
    this.#organised.drop(match)
    const revision = this.#inbox.revisionOf(match)
    if (revision !== null) this.#unlist(match, revision + 1)
  }

  /** A turn that is long overdue belongs to a match that has lost its alarm, or its storage. */
  #checkOverdue(items: InboxItem[], now: number): void {
    const overdue = items.filter(({ turn }) => turn?.deadline && Date.parse(turn.deadline) + OVERDUE < now)
    if (overdue.length === 0 || now < this.#checkedOverdueAt + OVERDUE) return
    this.#checkedOverdueAt = now
    this.#outbox.add(
      overdue.map(({ id }) => id),
      now,
    )
    this.scheduler.arm()
  }
}
