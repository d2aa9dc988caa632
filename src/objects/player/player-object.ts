import type { Share, Usage } from '../../limits/prices.ts'
import type { FullProfile, Profile } from '../../match/state.ts'
import type { Page } from '../../protocol/common.ts'
import type { InboxItem, InboxQuery, OrganisedItem, OrganisedQuery } from '../../protocol/lists.ts'
import type { Outcome } from '../../protocol/refusal.ts'
import { BaseObject } from '../../runtime/base-object.ts'
import type { Identity, Polled } from '../caller.ts'
import { WebhookCalls } from '../delivery/webhook-calls.ts'
import type { Env } from '../env.ts'
import type { InboxUpdate, OrganiserUpdate, TournamentUpdate } from '../updates.ts'
import { AccountFeature } from './account/feature.ts'
import { AdmissionsFeature } from './admissions/feature.ts'
import { PlayerCore } from './core.ts'
import { InboxFeature } from './inbox/feature.ts'
import { MailFeature } from './mail/feature.ts'
import { MembershipFeature } from './membership/feature.ts'
import { NotificationsFeature } from './notifications/feature.ts'
import { PeopleFeature } from './people/feature.ts'
import { PushFeature } from './push/feature.ts'
import { type PageWithGames, RatingsFeature } from './ratings/feature.ts'
import { ShareFeature } from './share/feature.ts'
import { SignInFeature } from './sign-in/feature.ts'
import { TokensFeature } from './tokens/feature.ts'
import { TournamentsFeature } from './tournaments/feature.ts'
import { WebhooksFeature } from './webhooks/feature.ts'

/**
 * A player is a set of features, and this hands them out. A feature that has been handed out keeps the object awake
 * until it is let go of, which only the Worker sees to. So what objects ask for is passed on from here instead.
 */
export class PlayerObject extends BaseObject<Env> {
  readonly #core = new PlayerCore(this.ctx, this.env)
  protected readonly scheduler = this.#core.scheduler

  readonly #account = new AccountFeature(this.#core)
  readonly #share = new ShareFeature(this.#core)
  readonly #inbox = new InboxFeature(this.#core, this.ctx)
  readonly #tokens = new TokensFeature(this.#core, this.#inbox)
  readonly #signIn = new SignInFeature(this.#core)
  readonly #admissions = new AdmissionsFeature(this.#core, this.#inbox)
  readonly #people = new PeopleFeature(this.#core, this.#inbox, this.#admissions)
  readonly #ratings = new RatingsFeature(this.#core, this.#inbox)
  readonly #notifications = new NotificationsFeature(this.#core, this.#inbox, this.#people)
  readonly #webhooks = new WebhooksFeature(this.#core)
  readonly #push = new PushFeature(this.#core, this.#notifications)
  readonly #mail = new MailFeature(this.#core, this.#inbox, this.#people, this.#signIn, this.#notifications)
  readonly #tournaments = new TournamentsFeature(this.#core, this.#inbox, this.#notifications)

  constructor(state: DurableObjectState, env: Env) {
    super(state, env)
    new MembershipFeature(this.#core, this.#inbox, this.#mail)
  }

  account(): AccountFeature {
    return this.#account
  }

  tokens(): TokensFeature {
    return this.#tokens
  }

  signIn(): SignInFeature {
    return this.#signIn
  }

  admissions(): AdmissionsFeature {
    return this.#admissions
  }

  people(): PeopleFeature {
    return this.#people
  }

  notifications(): NotificationsFeature {
    return this.#notifications
  }

  webhooks(): WebhooksFeature {
    return this.#webhooks
  }

  push(): PushFeature {
    return this.#push
  }

  mail(): MailFeature {
    return this.#mail
  }

  tournaments(): TournamentsFeature {
    return this.#tournaments
  }

  /** One of the webhooks that this object keeps, once `webhooks().locate` has allowed it. */
  keptWebhooks(): WebhookCalls {
    return new WebhookCalls(this.#core.deliveries.webhooks)
  }

  identify(hash: string): { identity: Identity; share: Share } | null {
    const identity = this.#tokens.identify(hash)
    return identity && { identity, share: this.#share.get() }
  }

  charge(usage: Usage): Share {
    return this.#share.add(usage)
  }

  /** For a match that is about to act for this player, or on them. Null if the player's storage has been lost. */
  checkIn(): FullProfile | null {
    return this.#core.account.find() && this.#inbox.fullProfile()
  }

  receive(update: InboxUpdate): Pick<Profile, 'id' | 'revision'> | null {
    return this.#inbox.receive(update)
  }

  receiveOrganised(update: OrganiserUpdate): Pick<Profile, 'id' | 'revision'> | null {
    return this.#inbox.receiveOrganised(update)
  }

  enrol(game: string): Profile | null {
    return this.#ratings.enrol(game)
  }

  page(): PageWithGames | null {
    return this.#ratings.page()
  }

  receiveTournament(update: TournamentUpdate): FullProfile | null {
    return this.#tournaments.receive(update)
  }

  forgetMatch(match: string): void {
    this.#inbox.forgetMatch(match)
  }

  checkMatches(only: string | null): void {
    this.#inbox.checkMatches(only)
  }

  listInbox(who: Identity, query: InboxQuery): Promise<Outcome<Polled<Page<InboxItem>>>> {
    return this.#inbox.list(who, query)
  }

  listOrganised(who: Identity, query: OrganisedQuery): Promise<Outcome<Polled<Page<OrganisedItem>>>> {
    return this.#inbox.listOrganised(who, query)
  }

  noteSocket(who: Identity, match: string): Promise<Outcome<null>> {
    return this.#tokens.noteSocket(who, match)
  }

  mailSignInCode(key: string): void {
    this.#mail.sendSignInCode(key)
  }

  override fetch(request: Request): Response {
    return this.#inbox.sockets.open(request)
  }
}
