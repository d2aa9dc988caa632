import { DurableObject } from 'cloudflare:workers'
import { DAY } from '../../protocol/durations.ts'
import type { MatchSummary } from '../../protocol/matches.ts'
import { Database } from '../../runtime/database.ts'
import type { Env } from '../env.ts'
import type { Update } from '../updates.ts'
import { LOBBY_MIGRATIONS } from './migrations.ts'
import { lobbyPlace } from './place.ts'

// A closed match is remembered for this long, so that a late update cannot list it again.
const CLOSED_KEPT = DAY

/** One game's public matches that have an open seat. */
export class LobbyObject extends DurableObject<Env> {
  readonly #database = new Database(this.ctx.storage, LOBBY_MIGRATIONS)

  receive({ match, revision, entry }: Update<MatchSummary>): void {
    const now = Date.now()
    this.#database.create(() => {
      this.#database.run('DELETE FROM matches WHERE closed_at < ?', now - CLOSED_KEPT)
      if (this.#database.first('SELECT 1 FROM matches WHERE id = ? AND revision >= ?', match, revision)) return
      const listing = entry ? [lobbyPlace(entry), JSON.stringify(entry), null] : [null, null, now]
      this.#database.run('INSERT OR REPLACE INTO matches VALUES (?, ?, ?, ?, ?)', match, revision, ...listing)
    })
  }

  /** Newest first. */
  list(before: string | undefined, count: number): MatchSummary[] {
    if (!this.#database.exists) return []
    return this.#database.allJson<MatchSummary>(
      'SELECT json FROM matches WHERE place < ? ORDER BY place DESC LIMIT ?',
      before ?? 'z',
      count,
    )
  }
}
