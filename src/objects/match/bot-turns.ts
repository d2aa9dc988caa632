import { DEFAULT_PLAYOUTS } from '../../bots/expert.ts'
import { automaticLevel, playAutomaticTurns, playExpertTurn } from '../../match/automatic.ts'
import { unchanged } from '../../match/draft.ts'
import { type Env, settingsOf } from '../env.ts'
import { logFault } from '../log.ts'
import type { Task } from '../scheduler.ts'
import type { LiveMatch } from './live-match.ts'

/** Plays the turns that are the server's. Only the alarm runs this, so no player's request waits for a search. */
export class BotTurns implements Task {
  readonly name = 'bots'
  readonly #live: LiveMatch
  readonly #storage: DurableObjectStorage
  readonly #env: Env

  constructor(live: LiveMatch, storage: DurableObjectStorage, env: Env) {
    this.#live = live
    this.#storage = storage
    this.#env = env
  }

  dueAt(now: number): number | null {
    return this.#live.state && automaticLevel(this.#live.state) ? now : null
  }

  async run(): Promise<void> {
    const match = this.#live.state
    if (match?.turn && automaticLevel(match) === 'expert' && this.#live.store.claimSearch(match.turn.number)) {
      // A search that runs out of CPU cannot be caught. With the claim on disk first, the next run leaves the turn to the standard bot.
      await this.#storage.sync()
      this.#search()
    } else {
      this.#live.update(playAutomaticTurns)
    }
  }

  #search(): void {
    const playouts = settingsOf(this.#env).EXPERT_PLAYOUTS ?? DEFAULT_PLAYOUTS
    try {
      this.#live.update((match, now) => {
        if (automaticLevel(match) !== 'expert') return unchanged(match)
        const thisDeal = this.#live.store.events(match.dealEvent, match.lastEvent).map(({ happening }) => happening)
        return playExpertTurn(match, thisDeal, playouts, now)
      })
    } catch (error) {
      logFault('search.failed', error, { match: this.#live.state?.id ?? null })
    }
  }
}
