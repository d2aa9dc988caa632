import { findGame } from '../../games/registry.ts'
import { nextTickAt, playerOutOfTime, tick } from '../../match/deadlines.ts'
import type { Change } from '../../match/draft.ts'
import { applyProfile } from '../../match/profiles.ts'
import type { MatchState, Profile } from '../../match/state.ts'
import { Database } from '../../runtime/database.ts'
import type { KeyUse } from '../../runtime/idempotency.ts'
import { fromNewerVersion } from '../../runtime/operator-error.ts'
import { Scheduler, type Task } from '../../runtime/scheduler.ts'
import { inTime } from '../../runtime/timeout.ts'
import { PostOffice } from '../delivery/post-office.ts'
import type { Env } from '../env.ts'
import { playerAt } from '../ids.ts'
import { BotTurns } from './bot-turns.ts'
import { MatchSockets } from './match-sockets.ts'
import { MatchStore } from './match-store.ts'
import { MATCH_MIGRATIONS } from './migrations.ts'
import { newsForPlayer, queueSeatWebhooks } from './news.ts'
import { NOTHING_PENDING, Outbox } from './outbox.ts'
import { inboxEntry, LOBBY, lobbyEntry, recipientsOf } from './recipients.ts'
import { Rematcher } from './rematcher.ts'
import { Retention } from './retention.ts'

/** A stored match, and all that follows from a change to it. */
export class StoredMatch {
  readonly store: MatchStore
  readonly scheduler: Scheduler
  readonly sockets: MatchSockets
  readonly post: PostOffice
  readonly rematcher: Rematcher
  readonly #env: Env
  readonly #database: Database
  readonly #outbox: Outbox
  #state: MatchState | null

  readonly #clock: Task = {
    name: 'clock',
    dueAt: () => this.#state && nextTickAt(this.#state),
    run: async (now) => {
      // The player may have gone away in time, and the news not have reached this match.
      const player = this.#state && playerOutOfTime(this.#state, now)
      if (player) this.applyProfile(await inTime(playerAt(this.#env, player).profile()))
      this.update(tick)
    },
  }

  constructor(object: DurableObjectState, env: Env) {
    this.#env = env
    this.#database = new Database(object.storage, MATCH_MIGRATIONS)
    this.store = new MatchStore(this.#database)
    this.scheduler = new Scheduler(object)
    this.sockets = new MatchSockets(object, this.store)
    this.post = new PostOffice(this.#database, this.scheduler, env)
    this.rematcher = new Rematcher(this, env)
    const row = this.store.load()
    if (row && !findGame(row.match.game, row.match.rulesVersion)) {
      throw fromNewerVersion(`version ${row.match.rulesVersion} of ${row.match.game}`)
    }
    this.#state = row?.match ?? null
    this.#outbox = new Outbox(row?.debts ?? NOTHING_PENDING, {
      tell: (recipient, revision, after) => this.#tell(recipient, revision, after),
      save: (debts) => this.store.savePendingUpdates(debts),
    })
    this.scheduler.add(
      this.#clock,
      new BotTurns(this, object.storage, env),
      this.post.courier,
      this.rematcher,
      this.#outbox,
      new Retention(this, env),
    )
  }

  get state(): MatchState | null {
    return this.#state
  }

  /** Sees to overdue work. Every request starts here, since an alarm can be late, or given up by the platform. */
  async settle(): Promise<void> {
    await this.scheduler.runIfDue(this.#clock)
    this.scheduler.arm()
  }

  /** Stores a change whole, and then tells of it. The platform holds back what is sent until the write is durable. */
  commit(change: Change, use: KeyUse | null = null): void {
    const before = this.#state
    if (change.match === before) return
    const now = Date.now()
    const debts = this.#outbox.owing(recipientsOf(before, change), change, now)
    this.#database.create(() => {
      this.store.save(change, debts, use)
      queueSeatWebhooks(this, before, change, now)
    })
    this.#state = change.match
    this.#outbox.adopt(debts)
    this.post.courier.run(now)
    this.scheduler.arm()
    this.sockets.announce(change.match, change.events)
  }

  update(decide: (match: MatchState, now: number) => Change): void {
    if (this.#state) this.commit(decide(this.#state, Date.now()))
  }

  erase(): Promise<void> {
    this.#state = null
    this.#outbox.adopt(NOTHING_PENDING)
    this.sockets.announce(null, [])
    return this.#database.erase()
  }

  applyProfile(profile: Profile): void {
    if (profile.deleted) this.sockets.cutOff(({ player }) => player === profile.id)
    this.update((match, now) => applyProfile(match, profile, now))
  }

  async #tell(recipient: string, revision: number, after: number): Promise<{ through: number; complete: boolean }> {
    const match = this.#state
    if (!match) throw new Error('A match that does not exist has nothing to tell.')
    const update = { match: match.id, revision }
    if (recipient === LOBBY) {
      await this.#env.LOBBY.getByName(match.game).receive({ ...update, entry: lobbyEntry(match) })
      return { through: match.lastEvent, complete: true }
    }
    const news = newsForPlayer(this.store, match, recipient, after)
    const profile = await playerAt(this.#env, recipient).receive({
      ...update,
      entry: inboxEntry(match, recipient),
      news,
    })
    // This mends a join that crossed with a new name, a vacation or the deleting of the account.
    this.applyProfile(profile)
    return { through: news.through, complete: news.through === match.lastEvent }
  }
}
