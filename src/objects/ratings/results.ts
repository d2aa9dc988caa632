import type { Placing } from '../../match/rated.ts'
import type { Profile } from '../../match/state.ts'
import { DAY } from '../../protocol/durations.ts'
import type { RatingChange } from '../../protocol/ratings.ts'
import { digest } from '../../protocol/secrets.ts'
import type { Database } from '../../runtime/database.ts'
import { Table } from '../../runtime/table.ts'
import { meetingWeight, rateMatch } from './rule.ts'
import type { Standings } from './standings.ts'

const COUNTED_TABLE = 'CREATE TABLE counted (match_id TEXT PRIMARY KEY, json TEXT NOT NULL) WITHOUT ROWID'
const MEETINGS_TABLE = `
  CREATE TABLE meetings (
    pair TEXT NOT NULL,
    match_id TEXT NOT NULL,
    at INTEGER NOT NULL,
    weight REAL NOT NULL,
    PRIMARY KEY (pair, match_id)
  ) WITHOUT ROWID;
  CREATE INDEX meetings_by_age ON meetings (at)`

const WEEK = 7 * DAY

export interface Entrant extends Placing {
  /** Null if the player's storage has been lost. */
  profile: Profile | null
}

/** Counts each match once, in the order in which they arrive. Call it inside a transaction. */
export class Results {
  readonly #standings: Standings
  readonly #counted: Table
  readonly #meetings: Table

  constructor(database: Database, standings: Standings) {
    this.#standings = standings
    this.#counted = new Table(database, COUNTED_TABLE)
    this.#meetings = new Table(database, MEETINGS_TABLE)
  }

  /** A match that has been counted gets its first answer again. */
  count(match: string, entrants: Entrant[], now: number): RatingChange[] {
    const [earlier] = this.#counted.allJson<RatingChange[]>('SELECT json FROM counted WHERE match_id = ?', match)
    if (earlier) return earlier
    for (const { profile } of entrants) if (profile) this.#standings.noteProfile(profile)
    this.#meetings.run('DELETE FROM meetings WHERE at <= ?', now - WEEK)
    const seats = entrants.map(({ player, rank }) => ({ player, rank, strength: this.#standings.strengthOf(player) }))
    const changes = rateMatch(seats, (own, other) => this.#meet(match, [own.player, other.player], now)).map(
      ({ player, strength, after }) => {
        this.#standings.noteMatch(player, after, now)
        return { before: Math.round(strength.rating), after: Math.round(after.rating) }
      },
    )
    this.#counted.run('INSERT INTO counted VALUES (?, ?)', match, JSON.stringify(changes))
    return changes
  }

  /** Gives the weight of this match between two players, which is the same for both. */
  #meet(match: string, players: string[], now: number): number {
    const pair = digest(players.toSorted().join())
    const earlier = this.#meetings.first<{ total: number }>(
      'SELECT total(weight) AS total FROM meetings WHERE pair = ? AND match_id <> ?',
      ...[pair, match],
    )
    const weight = meetingWeight(earlier?.total ?? 0)
    if (weight > 0) this.#meetings.run('INSERT OR IGNORE INTO meetings VALUES (?, ?, ?, ?)', pair, match, now, weight)
    return weight
  }
}
