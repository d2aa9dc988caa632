import { LIMITS } from '../../../protocol/limits.ts'
import type { Refusal } from '../../../protocol/refusal.ts'
import { limitReached } from '../../../protocol/refusal.ts'
import { Table } from '../../../runtime/table.ts'
import { inTime } from '../../../runtime/timeout.ts'
import { matchAt } from '../../ids.ts'
import { limitsOf } from '../../limits-of.ts'
import type { PlayerCore } from '../core.ts'

const TABLE = 'CREATE TABLE public_tables (match_id TEXT PRIMARY KEY) WITHOUT ROWID'

/**
 * The public matches of the player's that may still be waiting. The inbox is a moment behind, so at the limit the
 * matches themselves are asked: whoever cancels one can open another at once.
 */
export class PublicTables {
  readonly #table: Table
  readonly #core: PlayerCore

  constructor(core: PlayerCore) {
    this.#table = new Table(core.database, TABLE)
    this.#core = core
  }

  /** `beingMade` are the matches that may not exist yet. */
  async makeRoom(beingMade: string[]): Promise<void> {
    if (!this.checkRoom()) return
    const query = 'SELECT match_id FROM public_tables ORDER BY random() LIMIT ?'
    const asked = this.#table
      .all<{ match_id: string }>(query, 2 * LIMITS.publicTables)
      .map(async ({ match_id: id }) => {
        const status = await inTime(matchAt(this.#core.env, id).status())
        if (status === null ? !beingMade.includes(id) : status !== 'waiting')
          this.#table.run('DELETE FROM public_tables WHERE match_id = ?', id)
      })
    await Promise.allSettled(asked)
  }

  checkRoom(): Refusal | null {
    const most = this.#most
    return this.#table.count('public_tables') < most
      ? null
      : limitReached(most, 'public matches that wait, for one host')
  }

  add(match: string): void {
    if (this.#most < Infinity) this.#table.run('INSERT INTO public_tables VALUES (?)', match)
  }

  erase(): void {
    this.#table.drop()
  }

  get #most(): number {
    return limitsOf(this.#core.env).allowance('publicTables', this.#core.account.find()?.trusted ?? false)
  }
}
