import { DurableObject } from 'cloudflare:workers'
import type { FullProfile } from '../../match/state.ts'
import { type Page, pageOf } from '../../protocol/common.ts'
import { DAY } from '../../protocol/durations.ts'
import type { ListedTournament, TournamentsQuery } from '../../protocol/tournaments.ts'
import { Database } from '../../runtime/database.ts'
import { Table } from '../../runtime/table.ts'
import { placeOf } from '../../tournaments/view.ts'
import type { Env } from '../env.ts'

const TABLE = `
  CREATE TABLE tournaments (
    id TEXT PRIMARY KEY,
    revision INTEGER NOT NULL,
    place TEXT,
    json TEXT,
    closed_at INTEGER,
    hidden_from TEXT NOT NULL
  );
  CREATE INDEX tournaments_open ON tournaments (place) WHERE place IS NOT NULL;
  CREATE INDEX tournaments_closed ON tournaments (closed_at) WHERE closed_at IS NOT NULL`

// One that has left the list is remembered for this long, so that a late update cannot list it again.
const CLOSED_KEPT = DAY

/** The public tournaments that are not over. */
export class PublicTournamentsObject extends DurableObject<Env> {
  readonly #database = new Database(this.ctx.storage)
  readonly #table = new Table(this.#database, TABLE)

  /** `hiddenFrom` are those whom the organiser has blocked. */
  receive(update: { id: string; revision: number; entry: ListedTournament | null }, hiddenFrom: string[]): void {
    const { id, revision, entry } = update
    const now = Date.now()
    this.#database.transaction(() => {
      this.#table.run('DELETE FROM tournaments WHERE closed_at < ?', now - CLOSED_KEPT)
      if (this.#table.first('SELECT 1 FROM tournaments WHERE id = ? AND revision >= ?', id, revision)) return
      const listing = entry ? [placeOf(entry), JSON.stringify(entry), null] : [null, null, now]
      const values = [id, revision, ...listing, JSON.stringify(entry ? hiddenFrom : [])]
      this.#table.run('INSERT OR REPLACE INTO tournaments VALUES (?, ?, ?, ?, ?, ?)', ...values)
    })
  }

  /** Without those whose organiser has blocked the viewer, or been blocked by them. */
  list(
    { cursor, limit }: TournamentsQuery,
    viewer: Pick<FullProfile, 'id' | 'blocked'> | null,
  ): Page<ListedTournament> {
    const found = this.#table.allJson<ListedTournament>(
      `SELECT json FROM tournaments WHERE place < ?1 AND NOT instr(hidden_from, json_quote(?2))
       AND NOT instr(?3, json -> '$.organiser.player') ORDER BY place DESC LIMIT ?4`,
      ...[cursor ?? 'z', viewer?.id ?? null, JSON.stringify(viewer?.blocked ?? []), limit + 1],
    )
    return pageOf(found, limit, (entry) => entry, placeOf)
  }
}
