import type { Profile } from '../../match/state.ts'
import type { Page, PageQuery } from '../../protocol/common.ts'
import type { InboxItem, InboxQuery } from '../../protocol/lists.ts'
import type { Player, SignedUp, UpdateMeBody } from '../../protocol/players.ts'
import { accept, notFound, type Outcome } from '../../protocol/refusal.ts'
import type { CreatedToken, Grant, Token } from '../../protocol/tokens.ts'
import type { Webhook, WebhooksQuery } from '../../protocol/webhooks.ts'
import { DailyCounts } from '../../runtime/daily-counts.ts'
import { Database } from '../../runtime/database.ts'
import type { KeyUse } from '../../runtime/idempotency.ts'
import { Scheduler } from '../../runtime/scheduler.ts'
import type { Endpoint } from '../../webhooks/endpoint.ts'
import { type Identity, type Polled, unknownToken } from '../caller.ts'
import { PostOffice } from '../delivery/post-office.ts'
import { WebhookKeeper } from '../delivery/webhook-keeper.ts'
import type { Env } from '../env.ts'
import { newMatchId } from '../ids.ts'
import type { InboxUpdate } from '../updates.ts'
import { AccountStore, describeAccount, editAccount, newAccount } from './account.ts'
import { Admissions } from './admissions.ts'
import { Errands } from './errands.ts'
import { Inbox } from './inbox.ts'
import { InboxSockets } from './inbox-sockets.ts'
import { PLAYER_MIGRATIONS } from './migrations.ts'
import { queuePlayerWebhooks } from './player-webhooks.ts'
import { Tokens } from './tokens.ts'
import { WebhookDirectory } from './webhook-directory.ts'

/** What the Worker and the matches can ask of a player. */
export class PlayerObject extends WebhookKeeper {
  readonly #database = new Database(this.ctx.storage, PLAYER_MIGRATIONS)
  protected readonly scheduler = new Scheduler(this.ctx)
  protected readonly post = new PostOffice(this.#database, this.scheduler, this.env)
  readonly #account = new AccountStore(this.#database)
  readonly #tokens = new Tokens(this.#database)
  readonly #inbox = new Inbox(this.#database)
  readonly #admissions = new Admissions(this.#database, this.#inbox, this.env)
  readonly #errands = new Errands(this.#database, this.env, () => this.#account.load())
  readonly #webhooks = new WebhookDirectory(this.#database, this.env, this.#tokens, this.post)
  readonly #sockets = new InboxSockets(this.ctx, this.#inbox, this.#tokens)

  constructor(state: DurableObjectState, env: Env) {
    super(state, env)
    this.scheduler.add(this.post.courier, this.#errands)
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
    return this.#database.exists ? this.#tokens.identify(this.#account.load().id, hash) : null
  }

  profile(): Profile {
    return this.#account.load()
  }

  me(who: Identity): Promise<Outcome<Player>> {
    return this.#as(who, (now) => accept(describeAccount(this.#account.load(), now)))
  }

  update(who: Identity, body: UpdateMeBody): Promise<Outcome<Player>> {
    return this.#withErrands(who, (now) => {
      const before = this.#account.load()
      const account = editAccount(before, body, now)
      if (account !== before) {
        this.#account.save(account)
        this.#errands.add(
          [...this.#inbox.matches(account.name === before.name ? 'unfinished' : 'all'), ...this.#admissions.pending()],
          now,
        )
      }
      return accept(describeAccount(account, now))
    })
  }

  deleteAccount(who: Identity): Promise<Outcome<null>> {
    return this.#withErrands(who, (now) => {
      this.#errands.add([...this.#admissions.pending(), ...this.#inbox.matches('all'), ...this.#tokens.uses()], now)
      this.#account.erase()
      return accept(null)
    })
  }

  issueToken(who: Identity, grant: Grant): Promise<Outcome<CreatedToken>> {
    return this.#as(who, (now) => this.#tokens.checkRoom() ?? accept(this.#tokens.issue(who.player, grant, now)))
  }

  /** Not held to the limit on tokens, since a player who has lost them all cannot revoke one to make room. */
  recover(name: string): Outcome<CreatedToken> {
    const account = this.#database.exists ? this.#account.load() : null
    if (!account || account.deleted) return notFound('player')
    return accept(this.#tokens.issue(account.id, { name, scope: 'full', match: null }, Date.now()))
  }

  listTokens(who: Identity, query: PageQuery): Promise<Outcome<Page<Token>>> {
    return this.#as(who, () => accept(this.#tokens.list(query)))
  }

  revokeToken(who: Identity, id: string): Promise<Outcome<null>> {
    return this.#withErrands(who, (now) => {
      const matches = this.#tokens.revoke(id)
      if (!matches.ok) return matches
      this.#errands.add(matches.value, now, id)
      this.#webhooks.removeMadeWith(id)
      return accept(null)
    })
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

  receive(update: InboxUpdate): Profile {
    const account = this.#account.load()
    if (account.deleted) return account
    const now = Date.now()
    const received = this.#database.transaction(() => {
      const heard = this.#inbox.receive(update)
      if (!heard) return null
      this.#admissions.release(update.match)
      if (update.entry) queuePlayerWebhooks(this.post, update.entry, update.news, heard, now)
      return heard
    })
    this.post.courier.run(now)
    this.scheduler.arm()
    if (received) this.#sockets.announce(received.change)
    return account
  }

  /** For a match that is about to be deleted. No update can outrank this one. */
  forgetMatch(match: string): void {
    const news = { gameName: '', through: 0, bulletins: [], lateCall: null }
    this.receive({ match, revision: Number.MAX_SAFE_INTEGER, entry: null, news })
    this.#admissions.forgetCreation(match)
  }

  /** Gives today's total. */
  countRequests(kind: string, count: number): number {
    return new DailyCounts(this.#database).add(kind, count, Date.now())
  }

  listInbox(who: Identity, query: InboxQuery): Promise<Outcome<Polled<Page<InboxItem>>>> {
    return this.#as(who, () => {
      const page = this.#inbox.list(query)
      return accept({ answer: page, ready: page.items.length > 0 })
    })
  }

  addWebhook(who: Identity, endpoint: Endpoint): Promise<Outcome<Webhook>> {
    return this.#as(who, () => this.#webhooks.add(endpoint))
  }

  listWebhooks(who: Identity, query: WebhooksQuery): Promise<Outcome<Page<Webhook>>> {
    return this.#as(who, async () => accept(await this.#webhooks.list(who, query)))
  }

  locateWebhook(who: Identity, id: string): Promise<Outcome<string | null>> {
    return this.#as(who, () => this.#webhooks.locate(who, id))
  }

  removeWebhook(who: Identity, id: string): Promise<Outcome<null>> {
    return this.#as(who, () => this.#webhooks.remove(who, id))
  }

  override fetch(request: Request): Response {
    return this.#sockets.open(request)
  }

  /** The Worker may trust a token for a few seconds after it is revoked. Here it stops at once. */
  async #as<Value>(
    who: Identity,
    work: (now: number) => Outcome<Value> | Promise<Outcome<Value>>,
  ): Promise<Outcome<Value>> {
    return this.#tokens.has(who.token) ? work(Date.now()) : unknownToken()
  }

  /** Stores a change together with its errands, and tries them once before answering. */
  #withErrands<Value>(who: Identity, work: (now: number) => Outcome<Value>): Promise<Outcome<Value>> {
    return this.#as(who, async (now) => {
      const outcome = this.#database.transaction(() => work(now))
      this.scheduler.arm()
      this.#sockets.closeRevoked()
      await this.#errands.run(now)
      return outcome
    })
  }
}
