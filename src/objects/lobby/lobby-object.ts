import { DurableObject } from 'cloudflare:workers'
import type { FullProfile } from '../../match/state.ts'
import { DAY } from '../../protocol/durations.ts'
import type { MatchSummary } from '../../protocol/matches.ts'
import { Database } from '../../runtime/database.ts'
import { Table } from '../../runtime/table.ts'
import type { Env } from '../env.ts'
import type { Update } from '../updates.ts'
import { LOBBY_MIGRATIONS } from './migrations.ts'
import { lobbyPlace } from './place.ts'

const TABLE = `
  CREATE TABLE matches (
    id TEXT PRIMARY KEY,
    revision INTEGER NOT NULL,
    place TEXT,
    json TEXT,
    closed_at INTEGER,
    hidden_from TEXT NOT NULL DEFAULT '[]'
  );
  CREATE INDEX matches_open ON matches (place) WHERE place IS NOT NULL;
  CREATE INDEX matches_closed ON matches (closed_at) WHERE closed_at IS NOT NULL`

// A closed match is remembered for this long, so that a late update cannot list it again.
const CLOSED_KEPT = DAY

/** One game's public matches that have an open seat. */
export class LobbyObject extends DurableObject<Env> {
  readonly #database = new Database(this.ctx.storage, LOBBY_MIGRATIONS)
  readonly #table = new Table(this.#database, TABLE)

  /** `hiddenFrom` are those whom anyone at the table has blocked. */
  receive({ match, revision, entry }: Update<MatchSummary>, hiddenFrom: string[]): void {
    const now = Date.now()
    this.#database.transaction(() => {
      this.#table.run('DELETE FROM matches WHERE closed_at < ?', now - CLOSED_KEPT)
      if (this.#table.first('SELECT 1 FROM matches WHERE id = ? AND revision >= ?', match, revision)) return
      const listing = entry ? [lobbyPlace(entry), JSON.stringify(entry), null] : [null, null, now]
      this.#table.run(
        'INSERT OR REPLACE INTO matches VALUES (?, ?, ?, ?, ?, ?)',
        match,
        revision,
        ...listing,
        JSON.stringify(hiddenFrom),
      )
    })
  }

  /** Newest first, without the tables at which someone has blocked the viewer, or whom the viewer has blocked. */
  list(before: string | undefined, count: number, viewer: Pick<FullProfile, 'id' | 'blocked'> | null): MatchSummary[] {
    return this.#table.allJson<MatchSummary>(
      `SELECT json FROM matches WHERE place < ?1 AND NOT instr(hidden_from, json_quote(?2)) AND (?3 = '[]' OR NOT (
         instr(?3, json -> '$.organiser.player') IS TRUE
         OR EXISTS (SELECT 1 FROM json_each(matches.json, '$.seats') AS seat WHERE instr(?3, seat.value -> 'player'))
       )) ORDER BY place DESC LIMIT ?4`,
      ...[before ?? 'z', viewer?.id ?? null, JSON.stringify(viewer?.blocked ?? []), count],
    )
  }
}
