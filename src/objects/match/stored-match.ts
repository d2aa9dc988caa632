import type { Game } from '../../games/game.ts'
import { accessOf, type Visitor, watchCodeOf } from '../../match/access.ts'
import type { Change } from '../../match/draft.ts'
import { applyBlocks, applyProfile, applySuspension, isNewProfile } from '../../match/profiles.ts'
import { assertShowable } from '../../match/showable.ts'
import type { FullProfile, MatchState } from '../../match/state.ts'
import { peopleIn } from '../../match/state.ts'
import { reportOf } from '../../match/tournament.ts'
import { summaryOf } from '../../match/view.ts'
import { SECOND } from '../../protocol/durations.ts'
import { Database } from '../../runtime/database.ts'
import type { KeyUse } from '../../runtime/idempotency.ts'
import { Scheduler } from '../../runtime/scheduler.ts'
import { inTime } from '../../runtime/timeout.ts'
import type { Caller } from '../caller.ts'
import { Deliveries } from '../delivery/deliveries.ts'
import { LogSweeper } from '../delivery/log-sweeper.ts'
import type { Env } from '../env.ts'
import { operatorObject, playerAt, tournamentAt } from '../ids.ts'
import { limitsOf } from '../limits-of.ts'
import { BankRefunds } from './bank-refunds.ts'
import { BotTurns } from './bot-turns.ts'
import { tellRatings } from './counting.ts'
import type { CurrentMatch } from './current-match.ts'
import { MatchSockets } from './match-sockets.ts'
import { MatchStore } from './match-store.ts'
import { matchMigrations } from './migrations.ts'
import { MissingGame } from './missing-game.ts'
import { queueSeatWebhooks, recentEventsFor, recentEventsForOrganiser } from './notified-events.ts'
import { NOTHING_PENDING, Outbox } from './outbox.ts'
import { inboxEntry, lobbyEntry, type Recipient, recipientsOf } from './recipients.ts'
import { Rematcher } from './rematcher.ts'
import { Retention } from './retention.ts'
import { storedGameOf } from './stored-game.ts'
import { StoredHistory } from './stored-history.ts'
import { TurnClock } from './turn-clock.ts'

const CLOCK_STEP = 2 * SECOND

/** A stored match, and all that follows from a change to it. */
export class StoredMatch implements CurrentMatch {
  readonly store: MatchStore
  readonly history: StoredHistory
  readonly scheduler: Scheduler
  readonly sockets: MatchSockets
  readonly deliveries: Deliveries
  readonly rematcher: Rematcher
  readonly #env: Env
  readonly #database: Database
  readonly #outbox: Outbox
  readonly #clock: TurnClock
  readonly #bots: BotTurns
  readonly #missingGame: MissingGame
  /** Read from storage when it is first needed. */
  #state: MatchState | null | undefined
  #game: Game | undefined

  constructor(object: DurableObjectState, env: Env) {
    this.#env = env
    this.#database = new Database(object.storage, matchMigrations(env.GAMES))
    this.store = new MatchStore(this.#database)
    this.scheduler = new Scheduler(object)
    this.history = new StoredHistory(this.store)
    this.sockets = new MatchSockets(object, this.store, env.GAMES)
    this.deliveries = new Deliveries(this.#database, this.scheduler, env)
    this.rematcher = new Rematcher(this, env)
    this.#clock = new TurnClock(this, env)
    this.#bots = new BotTurns(this, object.storage, env)
    this.#outbox = new Outbox({
      tell: (recipient, revision, after) => this.#tell(recipient, revision, after),
      save: (pending) => this.store.savePendingUpdates(pending),
      onSettled: () => this.scheduler.relax(),
    })
    this.#missingGame = new MissingGame(this, this.#database)
    const tasks = [
      new BankRefunds(this, env),
      this.#clock,
      this.#bots,
      this.deliveries.sender,
      new LogSweeper(this.#database, this.deliveries.queue),
      this.rematcher,
      this.#outbox,
      new Retention(this, env),
    ]
    this.scheduler.add(this.#missingGame, ...tasks.map((task) => this.#missingGame.unlessHeld(task)))
  }

  /** Throws if this server was not given the match's game, so that nothing can change. */
  get state(): MatchState | null {
    const match = this.#stored
    if (match) this.#game ??= storedGameOf(this.#env.GAMES, match)
    return match
  }

  get unserved(): MatchState | null {
    const match = this.#stored
    return match && !this.#game && !this.#env.GAMES.find(match.game, match.rulesVersion) ? match : null
  }

  get game(): Game {
    if (!this.state || !this.#game) throw new Error('A match that does not exist has no game.')
    return this.#game
  }

  /** Sees to overdue work. Every request starts here, since an alarm can be late, or given up by the platform. */
  async settle(receivedAt?: number): Promise<void> {
    await this.scheduler.runIfDue(this.#missingGame)
    if (!this.unserved) await this.scheduler.runIfDue(this.#clock, receivedAt)
    this.scheduler.arm()
  }

  /**
   * workerd never lets an awake object's clock go back. So when the machine's clock steps back, the object's stands
   * still until it has caught up, and no timer or alarm fires. A request that seems to be from the past shows that.
   */
  async catchUpIfClockStands(receivedAt = Infinity): Promise<void> {
    if (receivedAt > Date.now() - CLOCK_STEP) return
    // The request's own change comes first.
    await null
    for (const _ of this.state?.seats ?? []) await this.scheduler.runIfDue(this.#bots)
    await this.#outbox.tellAll()
  }

  /** Stores a change whole, and then tells of it. The platform holds back what is sent until the write is durable. */
  commit(change: Change, use: KeyUse | null = null): void {
    const before = this.state
    if (change.match === before) return
    const now = Date.now()
    const game = this.#env.GAMES.of(change.match)
    assertShowable(game, before, change)
    const pending = this.#outbox.withChange(recipientsOf(game, before, change), change, now)
    this.#database.transaction(() => {
      this.store.save(before, change, pending, use)
      queueSeatWebhooks(game, this, before, change, now)
    })
    this.#state = change.match
    this.#outbox.adopt(pending)
    // First, since what follows reads storage and so can fail.
    this.sockets.announce(change.match, change.events)
    this.#bots.queue(change.match, now)
    this.deliveries.sender.flush()
  }

  update(decide: (game: Game, match: MatchState, now: number) => Change): void {
    if (this.state) this.commit(decide(this.game, this.state, Date.now()))
  }

  erase(): Promise<void> {
    this.#state = null
    this.#game = undefined
    this.#outbox.adopt(NOTHING_PENDING)
    this.sockets.announce(null, [])
    return this.#database.erase()
  }

  applyProfile(profile: FullProfile): void {
    if (profile.deleted) this.sockets.cutOff(({ player }) => player === profile.id)
    this.update((_, match, now) => applySuspension(match, profile, now))
    this.update((game, match, now) => applyProfile(game, match, profile, now))
    this.update((_, match, now) => applyBlocks(match, profile, now))
  }

  /** Brings a player's seat up to date, and gives those whom they have blocked. */
  async checkIn(player: string | null): Promise<string[]> {
    const profile = player === null ? null : await inTime<FullProfile | null>(playerAt(this.#env, player).checkIn())
    if (profile) this.applyProfile(profile)
    return profile?.blocked ?? []
  }

  /** Whoever sees a match's tournament is treated as if they held the match's watch code. They pay for the asking. */
  async withTournamentPass<Who extends Visitor & Pick<Caller, 'overShare'>>(visitor: Who): Promise<Who> {
    const { player, invite, overShare } = visitor
    const match = this.state
    if (!match?.tournament || (player ?? invite) === null || accessOf(match, visitor).ok) return visitor
    if (overShare) return visitor
    if (player !== null) void limitsOf(this.#env).charge(player, 'read')
    const isAdmitted = await inTime(tournamentAt(this.#env, match.tournament.id).admits({ player, invite }))
    return isAdmitted ? { ...visitor, invite: watchCodeOf(match) } : visitor
  }

  get #stored(): MatchState | null {
    if (this.#state !== undefined) return this.#state
    const row = this.store.load()
    if (row) this.#outbox.restore(row.pending)
    this.#state = row?.match ?? null
    return this.#state
  }

  async #tell(recipient: Recipient, revision: number, after: number): Promise<{ through: number; complete: boolean }> {
    const match = this.state
    if (!match) throw new Error('A match that does not exist has nothing to tell.')
    const update = { match: match.id, revision }
    if (recipient.kind === 'counts') {
      await operatorObject(this.#env).noteMatch(match.id, match.status)
      return { through: match.lastEvent, complete: true }
    }
    if (recipient.kind === 'ratings') {
      await tellRatings(this, this.#env)
      return { through: match.lastEvent, complete: true }
    }
    if (recipient.kind === 'tournament') {
      if (match.tournament) await tournamentAt(this.#env, match.tournament.id).report(match.id, reportOf(match))
      return { through: match.lastEvent, complete: true }
    }
    if (recipient.kind === 'lobby') {
      const entry = lobbyEntry(this.game, match)
      const blocked = entry ? await Promise.all(peopleIn(match).map((player) => this.checkIn(player))) : []
      await this.#env.LOBBY.getByName(match.game).receive({ ...update, entry }, blocked.flat())
      return { through: match.lastEvent, complete: true }
    }
    const id = recipient.kind === 'player' ? recipient.id : match.organiser?.player
    if (!id) return { through: match.lastEvent, complete: true }
    const player = playerAt(this.#env, id)
    const isSeat = recipient.kind === 'player'
    const recent = isSeat
      ? recentEventsFor(this.game, this.store, match, id, after)
      : recentEventsForOrganiser(this.game, this.store, match, after)
    const profile = await (isSeat
      ? player.receive({ ...update, entry: inboxEntry(this.game, match, id), recent })
      : player.receiveOrganised({ ...update, entry: summaryOf(this.game, match), recent }))
    // This mends a join that crossed with a new name, a vacation, a block or the deleting of the account.
    if (profile && this.state && isNewProfile(this.state, profile)) await this.checkIn(id)
    return { through: recent.through, complete: recent.through === match.lastEvent }
  }
}
