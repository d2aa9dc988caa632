import { restartClock } from '../../match/clock.ts'
import { change } from '../../match/draft.ts'
import type { MatchState } from '../../match/state.ts'
import { DAY, HOUR } from '../../protocol/durations.ts'
import type { Database } from '../../runtime/database.ts'
import { logEvent } from '../../runtime/log.ts'
import type { Task } from '../../runtime/scheduler.ts'
import { Table } from '../../runtime/table.ts'
import type { CurrentMatch } from './current-match.ts'

interface MissingGameOwner extends Pick<CurrentMatch, 'update'> {
  /** The stored match, if the server lacks its game. */
  readonly unserved: MatchState | null
}

/** Holds a match while the server lacks its game. Nobody could move meanwhile, so the turn then has its time afresh. */
export class MissingGame implements Task {
  readonly name = 'missing-game'
  readonly #owner: MissingGameOwner
  readonly #held: Table
  #lookedAt: number | null = null

  constructor(owner: MissingGameOwner, database: Database) {
    this.#owner = owner
    this.#held = new Table(database, 'CREATE TABLE held (since INTEGER NOT NULL)')
  }

  /** The task, but never due while the match is held. */
  unlessHeld(task: Task): Task {
    return {
      name: task.name,
      dueAt: (now) => (this.#owner.unserved ? null : task.dueAt(now)),
      run: (now) => task.run(now),
    }
  }

  dueAt(): number | null {
    const { unserved } = this.#owner
    if (!unserved) return this.#held.count('held') > 0 ? 0 : null
    return this.#lookedAt === null ? 0 : this.#lookedAt + (unserved.turn ? HOUR : DAY)
  }

  run(now: number): void {
    const { unserved } = this.#owner
    this.#lookedAt = now
    if (!unserved) {
      this.#owner.update((_, match, at) => change(match, at, restartClock))
      this.#held.drop()
    } else if (this.#held.count('held') === 0) {
      this.#held.run('INSERT INTO held VALUES (?)', now)
      logEvent('game.missing', { game: unserved.game, rulesVersion: unserved.rulesVersion, match: unserved.id })
    }
  }
}
