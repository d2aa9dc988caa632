import type { Profile } from '../../match/state.ts'
import type { Page, PageQuery } from '../../protocol/common.ts'
import type { InboxItem, InboxQuery, OrganisedItem, OrganisedQuery } from '../../protocol/lists.ts'
import type { Player, SignedUp, UpdateMeBody } from '../../protocol/players.ts'
import { accept, notFound, type Outcome } from '../../protocol/refusal.ts'
import type { CreatedToken, Grant, Token } from '../../protocol/tokens.ts'
import { DailyCounts } from '../../runtime/daily-counts.ts'
import type { KeyUse } from '../../runtime/idempotency.ts'
import type { Budget, Work } from '../../runtime/work-meter.ts'
import type { Identity, Polled } from '../caller.ts'
import { newMatchId } from '../ids.ts'
import type { InboxUpdate, OrganiserUpdate } from '../updates.ts'
import { describeAccount, editAccount, newAccount } from './account.ts'
import { ObjectWithMail } from './mail/object-with-mail.ts'
import { StoredPlayer } from './stored-player.ts'

/** What the Worker and the matches can ask of a player. */
export class PlayerObject extends ObjectWithMail {
  protected readonly stored = new StoredPlayer(this.ctx, this.env)
  protected readonly deliveries = this.stored.deliveries
  protected readonly scheduler = this.stored.scheduler

  signUp(id: string, name: string): SignedUp {
    const now = Date.now()
    const account = newAccount(id, name, now)
    return this.stored.database.create(() => {
      this.stored.account.save(account)
      const { token } = this.stored.tokens.issue(id, { name: 'First token', scope: 'full', match: null }, now)
      return { player: describeAccount(account, now), token }
    })
  }

  identify(hash: string): Identity | null {
    const { meter, database, tokens, account, budget } = this.stored
    this.scheduler.arm()
    meter.count('requests', 1)
    const identity = database.exists ? tokens.identify(account.load().id, hash, Date.now()) : null
    return identity && { ...identity, budget: budget.left() }
  }

  /** For a match that is about to act for this player. Null if the player's storage has been lost. */
  checkIn(): { profile: Profile; budget: Budget } | null {
    const { meter, database, account, budget } = this.stored
    meter.count('requests', 1)
    return database.exists ? { profile: account.load(), budget: budget.left() } : null
  }

  charge(kind: Work, units: number): Budget {
    return this.stored.budget.charge(kind, units)
  }

  /** Calls on a listed match, or on all unfinished ones. That sets its alarm again, or shows that it has been lost. */
  checkMatches(only: string | null): void {
    const { database, inbox, outbox } = this.stored
    if (!database.exists) return
    if (only === null) outbox.addForAll(this.stored.matches('unfinished'), false, Date.now())
    else if (inbox.revisionOf(only) !== null) outbox.add([only], Date.now())
    this.scheduler.arm()
  }

  me(who: Identity): Promise<Outcome<Player>> {
    return this.stored.as(who, (now) => accept(describeAccount(this.stored.account.load(), now)))
  }

  update(who: Identity, body: UpdateMeBody): Promise<Outcome<Player>> {
    return this.#tellingMatches(who, (now) => {
      const before = this.stored.account.load()
      const account = editAccount(before, body, now)
      if (account !== before) this.stored.account.save(account)
      if (account.revision !== before.revision) {
        this.stored.outbox.addForAll(this.stored.matches('unfinished'), account.name !== before.name, now)
        this.stored.outbox.add(this.stored.admissions.pending(), now)
      }
      return accept(describeAccount(account, now))
    })
  }

  deleteAccount(who: Identity): Promise<Outcome<null>> {
    const { outbox, admissions, tokens, mail, account } = this.stored
    return this.#tellingMatches(who, (now) => {
      outbox.add([...admissions.pending(), ...this.stored.matches('all'), ...tokens.uses()], now)
      mail.addresses.removeAll()
      account.erase()
      this.deliveries.queue.endpoints.removeWhere(() => true)
      return accept(null)
    })
  }

  issueToken(who: Identity, grant: Grant): Promise<Outcome<CreatedToken>> {
    const { tokens } = this.stored
    return this.stored.as(who, (now) => tokens.checkRoom() ?? accept(tokens.issue(who.player, grant, now)))
  }

  /** Not held to the limit on tokens, since a player who has lost them all cannot revoke one to make room. */
  recover(name: string): Outcome<CreatedToken> {
    const account = this.stored.liveAccount()
    if (!account) return notFound('player')
    return accept(this.stored.tokens.issue(account.id, { name, scope: 'full', match: null }, Date.now()))
  }

  listTokens(who: Identity, query: PageQuery): Promise<Outcome<Page<Token>>> {
    return this.stored.as(who, () => accept(this.stored.tokens.list(query, who.token)))
  }

  revokeToken(who: Identity, id: string): Promise<Outcome<null>> {
    return this.#tellingMatches(who, (now) => this.stored.tokens.revoke(id, now))
  }

  noteSocket(who: Identity, match: string): Promise<Outcome<null>> {
    return this.stored.as(who, () => {
      this.stored.tokens.noteUse(who.token, match)
      return accept(null)
    })
  }

  admitHost(who: Identity, use: KeyUse | null): Promise<Outcome<{ profile: Profile; match: string }>> {
    const { database, admissions, account } = this.stored
    return this.stored.as(who, (now) => {
      const match = database.transaction(() => admissions.admitHost(newMatchId(this.env), use, now))
      return match.ok ? accept({ profile: account.load(), match: match.value }) : match
    })
  }

  admit(who: Identity, match: string): Promise<Outcome<Profile>> {
    return this.stored.as(who, (now) => this.stored.admissions.admit(match, now) ?? accept(this.stored.account.load()))
  }

  release(match: string): void {
    this.stored.admissions.release(match)
  }

  abandonCreation(match: string): void {
    this.stored.admissions.abandon(match, Date.now())
  }

  listOrganised(who: Identity, query: OrganisedQuery): Promise<Outcome<Polled<Page<OrganisedItem>>>> {
    return this.stored.as(who, () => {
      const page = this.stored.organised.list(query)
      return accept({ answer: page, ready: page.items.length > 0 })
    })
  }

  receive(update: InboxUpdate): Profile | null {
    return this.stored.receive(update)
  }

  receiveOrganised(update: OrganiserUpdate): Profile | null {
    return this.stored.receiveOrganised(update)
  }

  /** For a match that is about to be deleted. No update can outrank this one. */
  forgetMatch(match: string): void {
    if (!this.stored.unlist(match, Number.MAX_SAFE_INTEGER)) return
    this.stored.organised.drop(match)
    this.stored.admissions.forgetCreation(match)
  }

  /** Gives today's total. */
  countRequests(kind: string, count: number): { today: number; budget: Budget } {
    const { database, budget } = this.stored
    return { today: new DailyCounts(database).add(kind, count, Date.now()), budget: budget.left() }
  }

  listInbox(who: Identity, query: InboxQuery): Promise<Outcome<Polled<Page<InboxItem>>>> {
    return this.stored.as(who, (now) => {
      const page = this.stored.inbox.list(query)
      this.stored.checkOverdue(page.items, now)
      return accept({ answer: page, ready: page.items.length > 0 })
    })
  }

  override fetch(request: Request): Response {
    return this.stored.sockets.open(request)
  }

  #tellingMatches<Value>(who: Identity, work: (now: number) => Outcome<Value>): Promise<Outcome<Value>> {
    return this.stored.as(who, () => this.stored.commit(work))
  }
}
