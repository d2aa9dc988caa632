import type { FullProfile, Profile } from '../../../match/state.ts'
import type { Page } from '../../../protocol/common.ts'
import { MINUTE } from '../../../protocol/durations.ts'
import type { InboxItem, InboxQuery, OrganisedItem, OrganisedQuery } from '../../../protocol/lists.ts'
import type { Outcome } from '../../../protocol/refusal.ts'
import { accept } from '../../../protocol/refusal.ts'
import type { Identity, Polled } from '../../caller.ts'
import type { InboxUpdate, OrganiserUpdate } from '../../updates.ts'
import { profileOf } from '../account/account.ts'
import type { PlayerCore } from '../core.ts'
import { DELETED, Inbox } from './inbox.ts'
import { InboxSockets } from './inbox-sockets.ts'
import { OrganisedMatches } from './organised.ts'
import { PlayerOutbox } from './player-outbox.ts'

const OVERDUE = 5 * MINUTE

/** The player's matches: what each last said of itself, who is listening, and what the matches have yet to be told. */
export class InboxFeature {
  readonly played: Inbox
  readonly organised: OrganisedMatches
  readonly outbox: PlayerOutbox
  readonly sockets: InboxSockets
  readonly #core: PlayerCore
  #checkedOverdueAt = 0

  constructor(core: PlayerCore, state: DurableObjectState) {
    const { database, env, account, tokens } = core
    this.#core = core
    this.played = new Inbox(database)
    this.organised = new OrganisedMatches(database)
    this.sockets = new InboxSockets(state, this.played, this.organised, tokens)
    this.outbox = new PlayerOutbox(database, env, {
      profile: () => account.load(),
      fullProfile: () => this.fullProfile(),
      matchesAfter: (id, withPast, most) =>
        [this.played, this.organised]
          .flatMap((list) => list.matchesAfter(id, withPast, most))
          .sort()
          .slice(0, most),
      onMissing: (match) => this.#dropLostMatch(match),
    })
    core.add({
      tasks: [this.outbox],
      onProfileChanged: (isRenamed, now) => this.outbox.addForAll(this.#matches('unfinished'), isRenamed, now),
      afterCommit: (now) => {
        this.sockets.closeRevoked()
        return this.outbox.run(now)
      },
      // The outbox stays, until every match has heard.
      erase: (now) => {
        this.outbox.add(this.#matches('all'), now)
        this.played.erase()
        this.organised.erase()
      },
    })
  }

  fullProfile(): FullProfile {
    const { account, features } = this.#core
    return { ...profileOf(account.load()), blocked: features.flatMap((feature) => feature.blocked?.() ?? []) }
  }

  list(who: Identity, query: InboxQuery): Promise<Outcome<Polled<Page<InboxItem>>>> {
    return this.#core.as(who, (now) => {
      const page = this.played.list(query)
      this.#checkOverdue(page.items, now)
      return accept({ answer: page, ready: page.items.length > 0 })
    })
  }

  listOrganised(who: Identity, query: OrganisedQuery): Promise<Outcome<Polled<Page<OrganisedItem>>>> {
    return this.#core.as(who, () => {
      const page = this.organised.list(query)
      return accept({ answer: page, ready: page.items.length > 0 })
    })
  }

  /** Gives what shows whether the match's profile of them is out of date, or null if their storage has been lost. */
  receive(update: InboxUpdate): Pick<Profile, 'id' | 'revision'> | null {
    const { database, account, features, deliveries } = this.#core
    const player = account.find()
    if (!player || player.deleted) return player
    const now = Date.now()
    const received = database.transaction(() => {
      const earlier = this.played.receive(update, now)
      if (earlier) for (const feature of features) feature.onMatchNews?.({ ...update, earlier }, now)
      return earlier
    })
    // First, since the flush can fail, and a repeat of this update would bring nothing new.
    if (received) this.sockets.announce(received.change)
    deliveries.sender.flush()
    return player
  }

  /** `receive`, for a match that the player organises. */
  receiveOrganised(update: OrganiserUpdate): Pick<Profile, 'id' | 'revision'> | null {
    const { database, account, features, deliveries } = this.#core
    const player = account.find()
    if (!player || player.deleted) return player
    database.transaction(() => {
      const heard = this.organised.receive(update)
      if (heard !== null) for (const feature of features) feature.onOrganisedNews?.({ ...update, heard }, Date.now())
    })
    this.sockets.announceOrganised()
    deliveries.sender.flush()
    return player
  }

  /** For a match that is about to be deleted. */
  forgetMatch(match: string): void {
    this.#unlist(match, DELETED)
    this.organised.drop(match)
    for (const feature of this.#core.features) feature.onMatchForgotten?.(match)
  }

  /** Calls on a listed match, or on all unfinished ones. That sets its alarm again, or shows that it has been lost. */
  checkMatches(only: string | null): void {
    if (only === null) this.outbox.addForAll(this.#matches('unfinished'), false, Date.now())
    else if (this.played.revisionOf(only) !== null) this.outbox.add([only], Date.now())
    this.#core.scheduler.arm()
  }

  /** Those that the player plays, the most urgent first, and then those that they organise. */
  #matches(which: 'unfinished' | 'all'): string[] {
    return [...this.played.matches(which), ...this.organised.matchesAfter('', which === 'all')]
  }

  #unlist(match: string, revision: number): void {
    this.receive({ match, revision, entry: null, recent: { through: 0, events: [], lateCall: null } })
  }

  /** A turn that is long overdue belongs to a match that has lost its alarm, or its storage. */
  #checkOverdue(items: InboxItem[], now: number): void {
    const overdue = items.filter(({ turn }) => turn?.deadline && Date.parse(turn.deadline) + OVERDUE < now)
    if (overdue.length === 0 || now < this.#checkedOverdueAt + OVERDUE) return
    this.#checkedOverdueAt = now
    this.outbox.add(
      overdue.map(({ id }) => id),
      now,
    )
    this.#core.scheduler.arm()
  }

  /** If its storage is restored, the match's next change lists it again. */
  #dropLostMatch(match: string): void {
    this.organised.drop(match)
    const revision = this.played.revisionOf(match)
    if (revision !== null) this.#unlist(match, revision + 1)
  }
}
