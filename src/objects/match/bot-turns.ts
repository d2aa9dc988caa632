import { DEFAULT_PLAYOUTS } from '../../bots/expert.ts'
import type { Pace } from '../../limits/pace.ts'
import { automaticLevel, playAutomaticTurns, playExpertTurn } from '../../match/automatic.ts'
import { unchanged } from '../../match/draft.ts'
import type { MatchState } from '../../match/state.ts'
import { nextMidnight } from '../../protocol/durations.ts'
import { logFault } from '../../runtime/log.ts'
import type { Task } from '../../runtime/scheduler.ts'
import { settingsOf } from '../../runtime/settings.ts'
import type { Env } from '../env.ts'
import { limitsOf } from '../limits-of.ts'
import type { CurrentMatch } from './current-match.ts'
import type { MatchStore } from './match-store.ts'
import { payerOf } from './payer.ts'

interface BotTurnsOwner extends CurrentMatch {
  readonly store: Pick<MatchStore, 'claimSearch' | 'events'>
}

// An account has two queues, so that its matches on autopilot never hold up a bot that it is waiting for.
const AWAITED: Pace = { interval: 100, burst: 30 }
const UNATTENDED: Pace = { interval: 250, burst: 4 }

/** Whether the server plays every seat that is left, so that the match would run on with no request. */
function isUnattended({ seats }: MatchState): boolean {
  return seats.every(({ kind, out, autopilot }) => kind === 'bot' || out || autopilot)
}

/** Plays the turns that are the server's. Only the alarm runs this, so no player's request waits for a search. */
export class BotTurns implements Task {
  readonly name = 'bots'
  readonly #owner: BotTurnsOwner
  readonly #storage: DurableObjectStorage
  readonly #env: Env
  /** An object that sleeps forgets this, and takes the alarm that wakes it for its slot. */
  #slot: { from: number; wait: number; unattended: boolean } | null = null

  constructor(owner: BotTurnsOwner, storage: DurableObjectStorage, env: Env) {
    this.#owner = owner
    this.#storage = storage
    this.#env = env
  }

  /** Called after each change. If the server is to play, it joins the queue of the account that pays. */
  queue(match: MatchState, now: number): void {
    const unattended = isUnattended(match)
    if (!automaticLevel(this.#owner.game, match)) this.#slot = null
    else if (this.#slot?.unattended !== unattended) {
      const queue = `${unattended ? 'unattended' : 'awaited'} ${payerOf(match)}`
      this.#slot = { from: now, wait: limitsOf(this.#env).pace(queue, unattended ? UNATTENDED : AWAITED), unattended }
    }
  }

  dueAt(now: number): number | null {
    if (!this.#owner.state || !automaticLevel(this.#owner.game, this.#owner.state)) return null
    if (!this.#slot) return now
    // A clock that steps back must not lengthen the wait.
    this.#slot.from = Math.min(this.#slot.from, now)
    return this.#slot.from + this.#slot.wait
  }

  async run(now: number): Promise<void> {
    this.#slot = null
    const [match, limits] = [this.#owner.state, limitsOf(this.#env)]
    if (!match) return
    // Where a person still plays, somebody is waiting, and no limit may hold them up.
    if (isUnattended(match) && limits.checkShare(payerOf(match))) {
      this.#slot = { from: now, wait: nextMidnight(now) - now, unattended: true }
      return
    }
    void limits.charge(payerOf(match), 'botRun')
    if (
      match.turn &&
      automaticLevel(this.#owner.game, match) === 'expert' &&
      this.#owner.store.claimSearch(match.turn.number)
    ) {
      // A search that runs out of CPU cannot be caught. With the claim on disk first, the next run leaves the turn to the standard bot.
      await this.#storage.sync()
      this.#search()
    } else {
      this.#owner.update(playAutomaticTurns)
    }
  }

  #search(): void {
    const playouts = settingsOf(this.#env).EXPERT_PLAYOUTS ?? DEFAULT_PLAYOUTS
    try {
      this.#owner.update((game, match, now) => {
        if (automaticLevel(game, match) !== 'expert') return unchanged(match)
        const thisDeal = this.#owner.store.events(match.dealEvent, match.lastEvent).map(({ raw }) => raw)
        return playExpertTurn(game, match, thisDeal, playouts, now)
      })
    } catch (error) {
      logFault('search.failed', error, { match: this.#owner.state?.id ?? null })
    }
  }
}
