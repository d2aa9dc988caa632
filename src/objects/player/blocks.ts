import { type Page, type PageQuery, pageOf } from '../../protocol/common.ts'
import { isoTime } from '../../protocol/durations.ts'
import { LIMITS } from '../../protocol/limits.ts'
import type { Block, PublicPlayer } from '../../protocol/people.ts'
import { accept, limitReached, type Outcome } from '../../protocol/refusal.ts'
import type { Database } from '../../runtime/database.ts'

export const BLOCKS_TABLE =
  'CREATE TABLE blocks (number INTEGER PRIMARY KEY, player TEXT NOT NULL UNIQUE, name TEXT NOT NULL, at INTEGER NOT NULL);'

type Row = { number: number; player: string; name: string; at: number }

/** Those who may neither invite a player nor join a match that they host. */
export class Blocks {
  readonly #database: Database

  constructor(database: Database) {
    this.#database = database
  }

  has(player: string): boolean {
    return this.#database.count('blocks WHERE player = ?', player) > 0
  }

  add({ id, name }: PublicPlayer, now: number): Outcome<null> {
    if (this.has(id)) return accept(null)
    if (this.#database.count('blocks') >= LIMITS.blocks) return limitReached(LIMITS.blocks, 'blocked players')
    this.#database.run('INSERT INTO blocks (player, name, at) VALUES (?, ?, ?)', id, name, now)
    return accept(null)
  }

  remove(player: string): Outcome<null> {
    this.#database.run('DELETE FROM blocks WHERE player = ?', player)
    return accept(null)
  }

  /** Oldest first. */
  list({ cursor, limit }: PageQuery): Page<Block> {
    const query = 'SELECT * FROM blocks WHERE number > ? ORDER BY number LIMIT ?'
    return pageOf(
      this.#database.all<Row>(query, Number(cursor ?? 0), limit + 1),
      limit,
      ({ player, name, at }) => ({ player, name, createdAt: isoTime(at) }),
      ({ number }) => String(number),
    )
  }
}
