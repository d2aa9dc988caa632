import { DEFAULT_PLAYOUTS } from '../../bots/expert.ts'
import { automaticLevel, playAutomaticTurns, playExpertTurn } from '../../match/automatic.ts'
import { unchanged } from '../../match/draft.ts'
import { logFault } from '../../runtime/log.ts'
import type { Task } from '../../runtime/scheduler.ts'
import { settingsOf } from '../../runtime/settings.ts'
import type { Env } from '../env.ts'
import type { StoredMatch } from './stored-match.ts'

/** Plays the turns that are the server's. Only the alarm runs this, so no player's request waits for a search. */
export class BotTurns implements Task {
  readonly name = 'bots'
  readonly #stored: StoredMatch
  readonly #storage: DurableObjectStorage
  readonly #env: Env

  constructor(stored: StoredMatch, storage: DurableObjectStorage, env: Env) {
    this.#stored = stored
    this.#storage = storage
    this.#env = env
  }

  dueAt(now: number): number | null {
    return this.#stored.state && automaticLevel(this.#stored.state) ? now : null
  }

  async run(): Promise<void> {
    const match = this.#stored.state
    if (match?.turn && automaticLevel(match) === 'expert' && this.#stored.store.claimSearch(match.turn.number)) {
      // A search that runs out of CPU cannot be caught. With the claim on disk first, the next run leaves the turn to the standard bot.
      await this.#storage.sync()
      this.#search()
    } else {
      this.#stored.update(playAutomaticTurns)
    }
  }

  #search(): void {
    const playouts = settingsOf(this.#env).EXPERT_PLAYOUTS ?? DEFAULT_PLAYOUTS
    try {
      this.#stored.update((match, now) => {
        if (automaticLevel(match) !== 'expert') return unchanged(match)
        const thisDeal = this.#stored.store.events(match.dealEvent, match.lastEvent).map(({ raw }) => raw)
        return playExpertTurn(match, thisDeal, playouts, now)
      })
    } catch (error) {
      logFault('search.failed', error, { match: this.#stored.state?.id ?? null })
    }
  }
}
