import { List } from './list.ts'
import type { Transport } from './transport.ts'
import type { LeaderboardEntry, RatingPoint } from './types.ts'

/** Leaderboards and past ratings. A player's present ones come with `people.get`. */
export class Ratings {
  readonly #transport: Transport

  constructor(transport: Transport) {
    this.#transport = transport
  }

  /**
   * People, highest first; or with `bots: 'only'`, bot accounts.
   *
   * @example
   * const { items: topTen } = await ada.ratings.leaderboard('royal-towers').page({ limit: 10 })
   */
  leaderboard(game: string, { bots }: { bots?: 'only' } = {}): List<LeaderboardEntry> {
    return new List(this.#transport, `/games/${encodeURIComponent(game)}/leaderboard`, { bots })
  }

  /** A player's rating after each of their matches, newest first. */
  history(player: string, game: string): List<RatingPoint> {
    return new List(this.#transport, `/players/${encodeURIComponent(player)}/ratings/${encodeURIComponent(game)}`)
  }
}
