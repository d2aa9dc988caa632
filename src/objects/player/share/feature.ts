import type { Usage } from '../../../limits/prices.ts'
import { noUsage, sumOf } from '../../../limits/prices.ts'
import { Table } from '../../../runtime/table.ts'
import type { PlayerCore } from '../core.ts'

const TABLE = 'CREATE TABLE usage (id INTEGER PRIMARY KEY CHECK (id = 1), json TEXT NOT NULL)'

/** What the player has been charged today, in every isolate together. */
export class ShareFeature {
  readonly #core: PlayerCore
  readonly #table: Table

  constructor(core: PlayerCore) {
    this.#core = core
    this.#table = new Table(core.database, TABLE)
    core.add({ erase: () => this.#table.drop() })
  }

  usage(): Usage {
    return this.#table.allJson<Usage>('SELECT json FROM usage')[0] ?? noUsage(0)
  }

  /** Gives the sum. */
  add(usage: Usage): Usage {
    const sum = sumOf(this.usage(), usage)
    if (this.#core.account.findLive())
      this.#table.run('INSERT OR REPLACE INTO usage VALUES (1, ?)', JSON.stringify(sum))
    return sum
  }
}
