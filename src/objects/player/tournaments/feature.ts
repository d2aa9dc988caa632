import { RpcTarget } from 'cloudflare:workers'
import type { FullProfile } from '../../../match/state.ts'
import { tournamentNoticeOf } from '../../../notifications/tournament-notices.ts'
import type { Page } from '../../../protocol/common.ts'
import { MINUTE } from '../../../protocol/durations.ts'
import { LIMITS } from '../../../protocol/limits.ts'
import { accept, limitReached, type Outcome, type Refusal, suspended } from '../../../protocol/refusal.ts'
import type { OwnTournament, TournamentsQuery } from '../../../protocol/tournaments.ts'
import { keyReused, keyUse } from '../../../runtime/idempotency.ts'
import { Table } from '../../../runtime/table.ts'
import { checkStartTime } from '../../../tournaments/create.ts'
import type { Plan } from '../../../tournaments/state.ts'
import type { Identity } from '../../caller.ts'
import { newTournamentId } from '../../ids.ts'
import { limitsOf } from '../../limits-of.ts'
import type { TournamentUpdate } from '../../updates.ts'
import type { PlayerCore } from '../core.ts'
import type { InboxFeature } from '../inbox/feature.ts'
import type { NotificationsFeature } from '../notifications/feature.ts'
import { announce } from './announcing.ts'
import { OwnTournaments } from './own-tournaments.ts'
import { ProfileSync } from './profile-sync.ts'

const HELD_TABLE =
  'CREATE TABLE tournament_places (id TEXT PRIMARY KEY, hosts_in_public INTEGER NOT NULL, at INTEGER NOT NULL) WITHOUT ROWID'
const KEYS_TABLE =
  'CREATE TABLE tournament_keys (key TEXT PRIMARY KEY, fingerprint TEXT NOT NULL, id TEXT NOT NULL) WITHOUT ROWID'

// A place that no tournament has confirmed by then belongs to a request that was cut off.
const HELD_FOR = 10 * MINUTE

/** A player's tournaments. Limits are checked as they make or join one, and never again, so none can stall a round. */
export class TournamentsFeature extends RpcTarget {
  readonly #core: PlayerCore
  readonly #inbox: InboxFeature
  readonly #notifications: NotificationsFeature
  readonly #own: OwnTournaments
  readonly #held: Table
  readonly #keys: Table

  constructor(core: PlayerCore, inbox: InboxFeature, notifications: NotificationsFeature) {
    super()
    this.#core = core
    this.#inbox = inbox
    this.#notifications = notifications
    this.#own = new OwnTournaments(core.database)
    this.#held = new Table(core.database, HELD_TABLE)
    this.#keys = new Table(core.database, KEYS_TABLE)
    const sync = new ProfileSync(core, this.#own, () => inbox.fullProfile())
    core.add({
      tasks: [sync],
      afterCommit: (now) => core.scheduler.runIfDue(sync, now + MINUTE),
      erase: () => {
        if (this.#own.behind(Number.MAX_SAFE_INTEGER, true, 1).length > 0) this.#own.forgetEntries()
        else this.#own.erase()
        this.#held.drop()
        this.#keys.drop()
      },
    })
  }

  list(who: Identity, query: TournamentsQuery): Promise<Outcome<Page<OwnTournament>>> {
    return this.#core.as(who, () => accept(this.#own.list(query)))
  }

  /** Gives the id for the tournament that the player is creating: a new one, or the one that this key had before. */
  admitOrganiser(
    who: Identity,
    key: string | null,
    plan: Plan,
  ): Promise<Outcome<{ id: string; profile: FullProfile }>> {
    return this.#core.as(who, (now) => {
      const id = this.#core.database.transaction(() => this.#holdNew(who, key, plan, now))
      return id.ok ? accept({ id: id.value, profile: this.#inbox.fullProfile() }) : id
    })
  }

  admitMember(who: Identity, id: string): Promise<Outcome<FullProfile>> {
    return this.#core.as(who, (now) => {
      const open = this.#open(now)
      if (open.has(id)) return accept(this.#inbox.fullProfile())
      if (this.#inbox.played.countUnfinished() >= LIMITS.unfinishedMatches)
        return limitReached(LIMITS.unfinishedMatches, 'unfinished matches a player')
      const refusal = this.#checkRoom(open.size)
      if (!refusal) this.#held.run('INSERT INTO tournament_places VALUES (?, 0, ?)', id, now)
      return refusal ?? accept(this.#inbox.fullProfile())
    })
  }

  release(id: string): void {
    this.#held.run('DELETE FROM tournament_places WHERE id = ?', id)
  }

  /** Gives null if the player's storage has been lost. */
  receive(update: TournamentUpdate): FullProfile | null {
    const { database, account, deliveries, env } = this.#core
    const player = account.find()
    if (!player) return null
    if (player.deleted) return this.#inbox.fullProfile()
    database.transaction(() => {
      const received = this.#own.receive(update, player.revision)
      this.release(update.id)
      const { entry } = update
      const notice =
        received &&
        entry &&
        tournamentNoticeOf(received.before, entry, update, env.GAMES.find(entry.game)?.name ?? entry.game)
      if (notice) announce(this.#core, notice, this.#notifications.addressee.settings)
    })
    deliveries.sender.flush()
    return this.#inbox.fullProfile()
  }

  /** The unfinished tournaments in which the player still has a part, and whether they host each in public. */
  #open(now: number): Map<string, boolean> {
    const self = this.#core.account.load().id
    this.#held.run('DELETE FROM tournament_places WHERE at < ?', now - HELD_FOR)
    const held = this.#held.all<{ id: string; hosts_in_public: number }>('SELECT * FROM tournament_places')
    const open = new Map(held.map(({ id, hosts_in_public }) => [id, hosts_in_public === 1]))
    for (const { id, organiser, visibility, withdrawn } of this.#own.unfinished())
      if (organiser.player === self || !withdrawn) open.set(id, organiser.player === self && visibility === 'public')
    return open
  }

  #checkRoom(unfinished: number): Refusal | null {
    // The Worker may not have heard yet.
    if (this.#core.account.load().suspended) return suspended()
    const most = LIMITS.unfinishedTournaments
    return unfinished < most ? null : limitReached(most, 'unfinished tournaments a player')
  }

  #holdNew({ trusted }: Identity, key: string | null, plan: Plan, now: number): Outcome<string> {
    const use = keyUse(key, plan)
    const earlier =
      use && this.#keys.first<{ fingerprint: string; id: string }>('SELECT * FROM tournament_keys WHERE key = ?', key)
    if (earlier) return earlier.fingerprint === use.fingerprint ? accept(earlier.id) : keyReused()
    const { env, counts } = this.#core
    const [limits, open, isPublic] = [limitsOf(env), this.#open(now), plan.settings.visibility === 'public']
    const mostInPublic = limits.allowance('publicTournaments', trusted)
    if (isPublic && [...open.values()].filter(Boolean).length >= mostInPublic)
      return limitReached(mostInPublic, 'public tournaments that are not over, for one organiser')
    const refusal =
      checkStartTime(plan, now) ??
      this.#checkRoom(open.size) ??
      counts.take('new tournaments', limits.allowance('tournamentsPerDay', trusted), now)
    if (refusal) return refusal
    const id = newTournamentId(env)
    this.#held.run('INSERT INTO tournament_places VALUES (?, ?, ?)', id, Number(isPublic), now)
    if (use) this.#keys.run('INSERT INTO tournament_keys VALUES (?, ?, ?)', use.key, use.fingerprint, id)
    return accept(id)
  }
}
