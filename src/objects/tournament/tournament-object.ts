import type { Visitor } from '../../match/access.ts'
import type { FullProfile } from '../../match/state.ts'
import type { MatchReport } from '../../match/tournament.ts'
import { type Page, pageOf } from '../../protocol/common.ts'
import { accept, type Outcome } from '../../protocol/refusal.ts'
import type { Pairing, PairingsQuery, Tournament } from '../../protocol/tournaments.ts'
import { BaseObject } from '../../runtime/base-object.ts'
import { newInviteCode, randomHex } from '../../runtime/random.ts'
import { createTournament } from '../../tournaments/create.ts'
import { noteReport } from '../../tournaments/matches.ts'
import { accessOf, callOff, join, leave, takeOut } from '../../tournaments/membership.ts'
import { start } from '../../tournaments/rounds.ts'
import { hasPart, type Plan, type TournamentState } from '../../tournaments/state.ts'
import { pairingsOf, viewTournament } from '../../tournaments/view.ts'
import type { Caller, Keyed } from '../caller.ts'
import type { Env } from '../env.ts'
import { PUBLIC_LIST } from './recipients.ts'
import { StoredTournament } from './stored-tournament.ts'

const MADE_BEFORE_ANSWER = 15

/** What the Worker and the other objects can ask of a tournament. From its checks to its write, each call is synchronous. */
export class TournamentObject extends BaseObject<Env> {
  readonly #stored = new StoredTournament(this.ctx, this.env)
  protected readonly scheduler = this.#stored.scheduler

  async create(id: string, plan: Plan, organiser: FullProfile, caller: Caller): Promise<Keyed<Tournament>> {
    const existing = this.#stored.state
    const { blocked: _, ...profile } = organiser
    const secrets = { inviteCode: newInviteCode(), seed: randomHex(16) }
    const tournament = existing ?? createTournament(id, plan, profile, secrets, Date.now())
    await this.#commit(tournament, caller.player, organiser)
    return { answer: viewTournament(tournament, caller), replayed: existing !== null }
  }

  async view(caller: Caller): Promise<Outcome<Tournament>> {
    const access = await this.#look(caller)
    return access.ok ? accept(viewTournament(access.value, caller)) : access
  }

  async pairings(caller: Caller, { round, cursor, limit }: PairingsQuery): Promise<Outcome<Page<Pairing>>> {
    const access = await this.#look(caller)
    if (!access.ok) return access
    const from = Number(cursor ?? 0)
    const wanted = pairingsOf(access.value).filter((pairing) => pairing.round === (round ?? pairing.round))
    const rows = wanted.slice(from, from + limit + 1)
    return accept(
      pageOf(
        rows,
        limit,
        (pairing) => pairing,
        () => String(from + limit),
      ),
    )
  }

  /** Whoever sees a tournament may watch its matches. */
  admits(visitor: Visitor): boolean {
    return accessOf(this.#stored.state, visitor).ok
  }

  join(caller: Caller, joiner: FullProfile): Promise<Outcome<Tournament>> {
    const { blocked, ...profile } = joiner
    const decide = (tournament: TournamentState): Outcome<TournamentState> => {
      const { id } = tournament.organiser
      const blocks = { organiser: blocked.includes(id), player: this.#stored.store.blockedBy(id).includes(profile.id) }
      return join(tournament, profile, blocks)
    }
    return this.#change(caller, decide, joiner)
  }

  async leave(player: string): Promise<Outcome<null>> {
    await this.#settle()
    const left = leave(this.#stored.state, player)
    if (!left.ok) return left
    await this.#commit(left.value, player)
    return accept(null)
  }

  /** A small tournament's matches are made before the answer, and a large one's by the alarm. */
  async start(caller: Caller): Promise<Outcome<Tournament>> {
    const draw = await this.#stored.draw()
    const started = await this.#change(caller, (tournament) => start(tournament, caller.player, draw, Date.now()))
    const isSmall = (this.#stored.state?.pairings[0]?.length ?? 0) <= MADE_BEFORE_ANSWER
    if (started.ok && isSmall) await this.#stored.outbox.run().finally(() => this.scheduler.arm())
    return started
  }

  cancel(caller: Caller): Promise<Outcome<Tournament>> {
    return this.#change(caller, (tournament) => callOff(tournament, caller.player))
  }

  takeOut(caller: Caller, player: string): Promise<Outcome<Tournament>> {
    return this.#change(caller, (tournament) => takeOut(tournament, caller.player, player, newInviteCode()))
  }

  report(match: string, report: MatchReport): void {
    this.#stored.update((tournament) => noteReport(tournament, match, report))
    this.scheduler.arm()
  }

  /** Gives whether the tournament exists. */
  syncProfile(profile: FullProfile): boolean {
    this.#stored.applyProfile(profile)
    this.scheduler.arm()
    return this.#stored.state !== null
  }

  /** Sees to overdue work, since an alarm can be late, or given up by the platform. */
  async #settle(): Promise<void> {
    await this.scheduler.runIfDue(this.#stored.clock)
    this.scheduler.arm()
  }

  /** Past their day's share, a caller may look only at their own tournaments. */
  async #look(caller: Caller): Promise<Outcome<TournamentState>> {
    await this.#settle()
    const access = accessOf(this.#stored.state, caller)
    return (access.ok && !hasPart(access.value, caller.player) && caller.overShare) || access
  }

  async #change(
    caller: Caller,
    decide: (tournament: TournamentState) => Outcome<TournamentState>,
    profile?: FullProfile,
  ): Promise<Outcome<Tournament>> {
    await this.#settle()
    const access = accessOf(this.#stored.state, caller)
    const decided = access.ok ? decide(access.value) : access
    if (!decided.ok) return decided
    await this.#commit(decided.value, caller.player, profile)
    return accept(viewTournament(decided.value, caller))
  }

  /** The lists that the caller can see are brought up to date before the answer. */
  async #commit(tournament: TournamentState, caller: string | null, profile?: FullProfile): Promise<void> {
    this.#stored.commit(tournament, profile)
    await Promise.all([caller ?? [], PUBLIC_LIST].flat().map((recipient) => this.#stored.outbox.tellNow(recipient)))
    this.scheduler.arm()
  }
}
