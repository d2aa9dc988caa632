import type { Share, Usage } from '../../../limits/prices.ts'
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

  get(): Share {
    const [used = noUsage(0)] = this.#table.allJson<Usage>('SELECT json FROM usage')
    return { used, isTrusted: this.#core.account.find()?.trusted ?? false }
  }

  add(usage: Usage): Share {
    const share = this.get()
    const sum = sumOf(share.used, usage)
    if (this.#core.account.findLive())
      this.#table.run('INSERT OR REPLACE INTO usage VALUES (1, ?)', JSON.stringify(sum))
    return { ...share, used: sum }
  }
}
