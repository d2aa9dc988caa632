import { DailyCounts } from '../../runtime/daily-counts.ts'
import type { Database } from '../../runtime/database.ts'
import { settingsOf } from '../../runtime/settings.ts'
import { type Budget, UNIT, type Work } from '../../runtime/work-meter.ts'
import type { Env } from '../env.ts'

const LOW_FROM = 0.8

/** The work that a player has set off today, in any object, against WORK_PER_DAY. */
export class WorkBudget {
  readonly #database: Database
  readonly #counts: DailyCounts
  readonly #env: Env

  constructor(database: Database, env: Env) {
    this.#database = database
    this.#counts = new DailyCounts(database)
    this.#env = env
  }

  charge(kind: Work, units: number): Budget {
    if (this.#database.exists) this.#counts.add(kind, units, Date.now())
    return this.left()
  }

  left(): Budget {
    const { RATE_LIMITS, WORK_PER_DAY } = settingsOf(this.#env)
    if (RATE_LIMITS === 'off' || !this.#database.exists) return 'ample'
    const used = Math.max(...Object.keys(UNIT).map((kind) => this.#counts.used(kind, Date.now())))
    if (used >= WORK_PER_DAY) return 'spent'
    return used >= WORK_PER_DAY * LOW_FROM ? 'low' : 'ample'
  }
}
