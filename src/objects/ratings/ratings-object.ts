import { DurableObject } from 'cloudflare:workers'
import type { FullProfile, Profile } from '../../match/state.ts'
import type { Page, PageQuery } from '../../protocol/common.ts'
import type { Match } from '../../protocol/matches.ts'
import type { LeaderboardEntry, LeaderboardQuery, Rating, RatingChange, RatingPoint } from '../../protocol/ratings.ts'
import type { Outcome } from '../../protocol/refusal.ts'
import { Database } from '../../runtime/database.ts'
import type { Keyed } from '../caller.ts'
import type { Env } from '../env.ts'
import { Matchmaker, type Search } from './matchmaker.ts'
import { type Entrant, Results } from './results.ts'
import { Standings } from './standings.ts'

/** One game's ratings, and those who are looking for an opponent at it. No move waits for it. */
export class RatingsObject extends DurableObject<Env> {
  readonly #database = new Database(this.ctx.storage)
  readonly #standings = new Standings(this.#database)
  readonly #results = new Results(this.#database, this.#standings)
  readonly #matchmaker = new Matchmaker(this.#database, this.#standings, this.env)

  count(match: string, entrants: Entrant[]): RatingChange[] {
    return this.#database.transaction(() => this.#results.count(match, entrants, Date.now()))
  }

  noteProfile(profile: Profile): void {
    this.#database.transaction(() => this.#standings.noteProfile(profile))
  }

  ratingOf(player: string): Rating | null {
    return this.#standings.ratingOf(player)
  }

  history(player: string, query: PageQuery): Page<RatingPoint> {
    return this.#standings.history(player, query)
  }

  leaderboard(query: LeaderboardQuery): Page<LeaderboardEntry> {
    return this.#standings.leaderboard(query, Date.now())
  }

  noteSeek(match: string, host: FullProfile | null): void {
    this.#matchmaker.noteSeek(match, host)
  }

  find(search: Search): Promise<Outcome<Keyed<Match>>> {
    return this.#matchmaker.find(search)
  }
}
