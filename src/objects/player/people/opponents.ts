import type { Page } from '../../../protocol/common.ts'
import { pageOf } from '../../../protocol/common.ts'
import { isoTime } from '../../../protocol/durations.ts'
import type { Opponent, OpponentsQuery } from '../../../protocol/people.ts'
import type { Database } from '../../../runtime/database.ts'
import { Table } from '../../../runtime/table.ts'
import type { InboxEntry } from '../../updates.ts'

const TABLE = `
  CREATE TABLE opponents (
    player TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    won INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    drawn INTEGER NOT NULL,
    last_played_at INTEGER NOT NULL
  ) WITHOUT ROWID;
  CREATE INDEX opponents_latest ON opponents (last_played_at, player)`

type Row = { player: string; name: string; won: number; lost: number; drawn: number; last_played_at: number }

function opponentOf({ player, name, won, lost, drawn, last_played_at }: Row): Opponent {
  return { player, name, played: won + lost + drawn, won, lost, drawn, lastPlayedAt: isoTime(last_played_at) }
}

/** A player's record against each person whom they have played. It outlasts the matches. A fixed deal is no part of it. */
export class Opponents {
  readonly #table: Table

  constructor(database: Database) {
    this.#table = new Table(database, TABLE)
  }

  /** Follows a match in the inbox from `before` to `now`. */
  note(before: InboxEntry | null, now: InboxEntry): void {
    const { seats, result, updatedAt, practice } = now.summary
    for (const { seat, player, name } of seats.filter((other) => other.seat !== now.seat)) {
      const earlier = before?.summary.seats[seat]
      if (player === null) {
        // Once a match has started, a seat loses its player only with their account.
        if (earlier?.player && result) this.#table.run('DELETE FROM opponents WHERE player = ?', earlier.player)
      } else if (result && !before?.summary.result && !practice) {
        const lead = (result.ranks[seat] ?? 0) - (result.ranks[now.seat] ?? 0)
        this.#table.run(
          `INSERT INTO opponents VALUES (?1, ?2, ?3 > 0, ?3 < 0, ?3 = 0, ?4) ON CONFLICT DO UPDATE SET name = ?2,
           won = won + (?3 > 0), lost = lost + (?3 < 0), drawn = drawn + (?3 = 0), last_played_at = max(last_played_at, ?4)`,
          ...[player, name, lead, Date.parse(updatedAt)],
        )
      } else if (earlier?.player === player && earlier.name !== name) {
        this.#table.run('UPDATE opponents SET name = ?2 WHERE player = ?1 AND name <> ?2', player, name)
      }
    }
  }

  list({ player, cursor = `${Number.MAX_SAFE_INTEGER}.`, limit }: OpponentsQuery): Page<Opponent> {
    const [time, after = ''] = cursor.split('.')
    const rows =
      player === undefined
        ? this.#table.all<Row>(
            `SELECT * FROM opponents WHERE (last_played_at, player) < (?, ?)
             ORDER BY last_played_at DESC, player DESC LIMIT ?`,
            ...[Number(time), after, limit + 1],
          )
        : this.#table.all<Row>('SELECT * FROM opponents WHERE player = ?', player)
    return pageOf(rows, limit, opponentOf, (row) => `${row.last_played_at}.${row.player}`)
  }

  erase(): void {
    this.#table.drop()
  }
}
