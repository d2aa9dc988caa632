import { type Price, timeoutsInADay } from '../../limits/prices.ts'
import type { FullProfile } from '../../match/state.ts'
import type { MatchReport } from '../../match/tournament.ts'
import { DAY, nextMidnight } from '../../protocol/durations.ts'
import { Database } from '../../runtime/database.ts'
import { hostFor } from '../../runtime/host.ts'
import { Scheduler } from '../../runtime/scheduler.ts'
import { inTime } from '../../runtime/timeout.ts'
import { noteReport, ordersFor } from '../../tournaments/matches.ts'
import { applyProfile } from '../../tournaments/membership.ts'
import type { Draw } from '../../tournaments/rounds.ts'
import { hasPart, isGone, memberOf, type TournamentState } from '../../tournaments/state.ts'
import { newsFor, publicEntry } from '../../tournaments/view.ts'
import type { Env } from '../env.ts'
import { matchAt, newMatchId, playerAt, publicTournaments } from '../ids.ts'
import { limitsOf } from '../limits-of.ts'
import { PUBLIC_LIST, type Recipients, recipientsOf, unfinishedMatches } from './recipients.ts'
import { RoundClock } from './round-clock.ts'
import { TournamentOutbox } from './tournament-outbox.ts'
import { type Stored, TournamentStore } from './tournament-store.ts'

/** A stored tournament, and all that follows from a change to it. */
export class StoredTournament {
  readonly store: TournamentStore
  readonly scheduler: Scheduler
  readonly outbox: TournamentOutbox
  readonly clock: RoundClock
  readonly #env: Env
  readonly #database: Database
  /** Read from storage when it is first needed. */
  #state: Stored | null | undefined

  constructor(object: DurableObjectState, env: Env) {
    this.#env = env
    this.#database = new Database(object.storage)
    this.store = new TournamentStore(this.#database)
    this.scheduler = new Scheduler(object)
    this.outbox = new TournamentOutbox(this.#database, hostFor(env), (recipient) => this.#tell(recipient))
    this.clock = new RoundClock(this, env)
    const check = { name: 'check-matches', dueAt: () => this.#nextCheck(), run: (now: number) => this.#check(now) }
    this.scheduler.add(this.clock, check, this.outbox)
  }

  get state(): Stored | null {
    if (this.#state === undefined) this.#state = this.store.load()
    return this.#state
  }

  /** Loads the pairing library, which the Worker's start then need not parse. */
  async draw(): Promise<Draw> {
    const { pairSwiss } = await import('../../tournaments/swiss.ts')
    return { pairSwiss, blockedBy: (player) => this.store.blockedBy(player), newMatchId: () => newMatchId(this.#env) }
  }

  /** Stores a change together with the calls that must follow it. `profile` is one that came with the change. */
  commit(tournament: TournamentState, profile?: FullProfile): void {
    const before = this.state
    if (tournament === before) return
    const now = Date.now()
    const after = { ...tournament, revision: (before?.revision ?? 0) + 1, checkedAt: before?.checkedAt ?? now }
    const recipients = recipientsOf(before, after)
    const { newMatches, otherMatches, affected, everyone, list } = recipients
    this.#database.transaction(() => {
      this.store.save(before, after)
      if (profile) this.store.saveBlocks(profile)
      for (const player of affected) if (!hasPart(after, player)) this.store.forgetBlocks(player)
      this.outbox.add([...newMatches, ...otherMatches, ...affected, ...list], now)
      this.outbox.add(everyone, profile && before && this.#mayPutOff(before, after) ? nextMidnight(now) : now)
    })
    this.#state = after
    this.scheduler.arm()
    this.#charge(after, recipients)
  }

  update(decide: (tournament: TournamentState, now: number) => TournamentState): void {
    if (this.state) this.commit(decide(this.state, Date.now()))
  }

  applyProfile(full: FullProfile): void {
    const { blocked: _, ...profile } = full
    if (this.state) this.commit(applyProfile(this.state, profile), full)
  }

  /** Each new name of the organiser's would go to every member, so past the organiser's share it waits for tomorrow. */
  #mayPutOff(before: TournamentState, { organiser }: TournamentState): boolean {
    return !isGone(before.organiser) && !isGone(organiser) && limitsOf(this.#env).checkShare(organiser.id) !== null
  }

  /** The organiser pays, except for a member's own going. Nobody is refused: no limit stalls a tournament. */
  #charge(tournament: TournamentState, { newMatches, otherMatches, affected, everyone }: Recipients): void {
    const { organiser, settings } = tournament
    const charge = (price: Price, count: number, payer = organiser.id): void =>
      void limitsOf(this.#env).charge(payer, price, count)
    const leaver = affected.find((player) => memberOf(tournament, player)?.withdrawn !== 'by-organiser')
    const seats = 2 * newMatches.length
    charge('seat', seats)
    charge('timeout', seats * timeoutsInADay(settings.clock))
    charge('rating', settings.rated ? seats : 0)
    charge('tournamentCall', otherMatches.length, leaver)
    charge('tournamentCall', everyone.length)
  }

  #nextCheck(): number | null {
    return this.state?.status === 'active' ? this.state.checkedAt + DAY : null
  }

  /** A call sets a match's alarm again, or shows that its storage has been lost. Either could otherwise stall a round. */
  #check(now: number): void {
    const before = this.state
    if (!before) return
    const [after, matches] = [{ ...before, checkedAt: now }, unfinishedMatches(before)]
    this.#database.transaction(() => {
      this.store.save(before, after)
      this.outbox.add(matches, now)
    })
    this.#state = after
    void limitsOf(this.#env).charge(after.organiser.id, 'tournamentCall', matches.length)
  }

  async #tell(recipient: string): Promise<void> {
    const tournament = this.state
    if (!tournament) throw new Error('A tournament that does not exist has nothing to tell.')
    const { id, revision, organiser } = tournament
    if (recipient === PUBLIC_LIST) {
      const update = { id, revision, entry: publicEntry(tournament) }
      await inTime(publicTournaments(this.#env).receive(update, this.store.blockedBy(organiser.id)))
    } else if (recipient.startsWith('m_')) {
      const orders = ordersFor(tournament, recipient)
      const report = await inTime<MatchReport | null>(matchAt(this.#env, recipient).follow(orders))
      this.update((current) => noteReport(current, recipient, report))
    } else {
      const update = { id, revision, ...newsFor(tournament, recipient) }
      const profile = await inTime<FullProfile | null>(playerAt(this.#env, recipient).receiveTournament(update))
      // This mends a join that crossed with a new name, a block, a suspension or the deleting of the account.
      if (profile) this.applyProfile(profile)
    }
  }
}
