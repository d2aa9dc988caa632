import type { Profile } from '../../match/state.ts'
import { type Page, type PageQuery, pageOf } from '../../protocol/common.ts'
import { DAY, isoTime } from '../../protocol/durations.ts'
import type { LeaderboardEntry, LeaderboardQuery, Rating, RatingPoint } from '../../protocol/ratings.ts'
import type { Database } from '../../runtime/database.ts'
import { Table } from '../../runtime/table.ts'
import { isProvisional, newcomer, type Strength } from './rule.ts'

const TABLE = `
  CREATE TABLE players (
    player TEXT PRIMARY KEY,
    revision INTEGER NOT NULL,
    name TEXT NOT NULL,
    kind TEXT NOT NULL,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    evidence REAL NOT NULL,
    played INTEGER NOT NULL,
    played_at INTEGER NOT NULL,
    listed INTEGER NOT NULL
  ) WITHOUT ROWID;
  CREATE INDEX leaderboard ON players (kind, rating, player) WHERE listed;
  CREATE INDEX listed_by_age ON players (played_at) WHERE listed`
const HISTORY_TABLE = `
  CREATE TABLE history (
    player TEXT NOT NULL,
    played INTEGER NOT NULL,
    at INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    deviation INTEGER NOT NULL,
    PRIMARY KEY (player, played)
  ) WITHOUT ROWID`

const LISTED_FOR = 90 * DAY

type Row = Pick<Strength, keyof Strength> & {
  player: string
  revision: number
  name: string
  kind: 'person' | 'bot' | 'suspended' | 'deleted'
  played: number
  played_at: number
}

function kindOf({ deleted, suspended, bot }: Profile): Row['kind'] {
  if (deleted) return 'deleted'
  if (suspended) return 'suspended'
  return bot ? 'bot' : 'person'
}

function shown({ rating, deviation }: Strength): Pick<Rating, 'rating' | 'deviation'> {
  return { rating: Math.round(rating), deviation: Math.round(deviation) }
}

/** Every player's rating at one game: as it is, as it has been, and in order. */
export class Standings {
  readonly #players: Table
  readonly #history: Table

  constructor(database: Database) {
    this.#players = new Table(database, TABLE)
    this.#history = new Table(database, HISTORY_TABLE)
  }

  strengthOf(player: string): Strength {
    return this.#load(player)
  }

  /** Null until they have finished a rated match. */
  ratingOf(player: string): Rating | null {
    const row = this.#load(player)
    return row.played > 0 ? { ...shown(row), provisional: isProvisional(row), played: row.played } : null
  }

  /** A deleted account's numbers stay, with no name, since the matches that it resigned may not have been counted yet. */
  noteProfile(profile: Profile): void {
    const { id, revision, name, deleted } = profile
    const known = this.#load(id)
    if (revision <= known.revision) return
    this.#save({ ...known, revision, name, kind: kindOf(profile) })
    if (deleted) this.#history.run('DELETE FROM history WHERE player = ?', id)
  }

  noteMatch(player: string, after: Strength, now: number): void {
    const known = this.#load(player)
    const played = known.played + 1
    this.#save({ ...known, ...after, played, played_at: now })
    if (known.kind === 'deleted') return
    const { rating, deviation } = shown(after)
    this.#history.run('INSERT INTO history VALUES (?, ?, ?, ?, ?)', player, played, now, rating, deviation)
  }

  /** The cursor carries the rank, so that no page counts those before it. */
  leaderboard({ bots, limit, cursor }: LeaderboardQuery, now: number): Page<LeaderboardEntry> {
    // The idle leave the index once, where a filter would step over them on every page.
    this.#players.run('UPDATE players SET listed = 0 WHERE listed AND played_at < ?', now - LISTED_FOR)
    const [rank = 0, below = Number.MAX_SAFE_INTEGER, after = ''] = cursor?.split('~') ?? []
    const rows = this.#players.all<Row>(
      `SELECT * FROM players WHERE listed AND kind = ? AND (rating, player) < (?, ?)
       ORDER BY rating DESC, player DESC LIMIT ?`,
      ...[bots ? 'bot' : 'person', Number(below), after, limit + 1],
    )
    return pageOf(
      rows.map((row, index) => ({ ...row, rank: Number(rank) + index + 1 })),
      limit,
      (row) => {
        const { rank, player, name, kind, played } = row
        return { rank, player, name, bot: kind === 'bot', ...shown(row), played }
      },
      (row) => `${row.rank}~${row.rating}~${row.player}`,
    )
  }

  history(player: string, { limit, cursor }: PageQuery): Page<RatingPoint> {
    return pageOf(
      this.#history.all<{ played: number; at: number; rating: number; deviation: number }>(
        'SELECT * FROM history WHERE player = ? AND played < ? ORDER BY played DESC LIMIT ?',
        ...[player, Number(cursor ?? Number.MAX_SAFE_INTEGER), limit + 1],
      ),
      limit,
      ({ at, rating, deviation }) => ({ at: isoTime(at), rating, deviation }),
      ({ played }) => String(played),
    )
  }

  #load(player: string): Row {
    const row = this.#players.first<Row>('SELECT * FROM players WHERE player = ?', player)
    return row ?? { player, revision: 0, name: '', kind: 'deleted', ...newcomer(), played: 0, played_at: 0 }
  }

  #save(row: Row): void {
    const { player, revision, name, kind, rating, deviation, evidence, played, played_at } = row
    this.#players.run(
      'INSERT OR REPLACE INTO players VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
      ...[player, revision, name, kind, rating, deviation, evidence, played, played_at, Number(!isProvisional(row))],
    )
  }
}
