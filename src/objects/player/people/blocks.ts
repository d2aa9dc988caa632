import type { Page, PageQuery } from '../../../protocol/common.ts'
import { pageOf } from '../../../protocol/common.ts'
import { isoTime } from '../../../protocol/durations.ts'
import { LIMITS } from '../../../protocol/limits.ts'
import type { Block, PublicPlayer } from '../../../protocol/people.ts'
import type { Refusal } from '../../../protocol/refusal.ts'
import { limitReached } from '../../../protocol/refusal.ts'
import type { Database } from '../../../runtime/database.ts'
import { Table } from '../../../runtime/table.ts'

const TABLE =
  'CREATE TABLE blocks (number INTEGER PRIMARY KEY, player TEXT NOT NULL UNIQUE, name TEXT NOT NULL, at INTEGER NOT NULL);'

type Row = { number: number; player: string; name: string; at: number }

/** Those with whom a player wants no contact. */
export class Blocks {
  readonly #table: Table

  constructor(database: Database) {
    this.#table = new Table(database, TABLE)
  }

  has(player: string): boolean {
    return this.#table.count('blocks WHERE player = ?', player) > 0
  }

  all(): string[] {
    return this.#table.all<Row>('SELECT player FROM blocks').map(({ player }) => player)
  }

  add({ id, name }: PublicPlayer, now: number): Refusal | null {
    if (this.#table.count('blocks') >= LIMITS.blocks) return limitReached(LIMITS.blocks, 'blocked players')
    this.#table.run('INSERT INTO blocks (player, name, at) VALUES (?, ?, ?)', id, name, now)
    return null
  }

  remove(player: string): void {
    this.#table.run('DELETE FROM blocks WHERE player = ?', player)
  }

  /** Oldest first. */
  list({ cursor, limit }: PageQuery): Page<Block> {
    const query = 'SELECT * FROM blocks WHERE number > ? ORDER BY number LIMIT ?'
    return pageOf(
      this.#table.all<Row>(query, Number(cursor ?? 0), limit + 1),
      limit,
      ({ player, name, at }) => ({ player, name, createdAt: isoTime(at) }),
      ({ number }) => String(number),
    )
  }

  erase(): void {
    this.#table.drop()
  }
}
