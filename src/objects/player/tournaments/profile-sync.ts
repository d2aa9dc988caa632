import type { FullProfile } from '../../../match/state.ts'
import { nextMidnight, SECOND } from '../../../protocol/durations.ts'
import { LIMITS } from '../../../protocol/limits.ts'
import type { Task } from '../../../runtime/scheduler.ts'
import { inTime } from '../../../runtime/timeout.ts'
import { isGone } from '../../../tournaments/state.ts'
import { tournamentAt } from '../../ids.ts'
import { limitsOf } from '../../limits-of.ts'
import type { PlayerCore } from '../core.ts'
import type { OwnTournaments } from './own-tournaments.ts'

const BETWEEN_RUNS = SECOND

/** Tells a player's tournaments of a new name, a block, a suspension or a deletion, until each has answered. */
export class ProfileSync implements Task {
  readonly name = 'tournament-profiles'
  readonly #core: PlayerCore
  readonly #own: OwnTournaments
  readonly #profile: () => FullProfile
  #ranAt = 0

  constructor(core: PlayerCore, own: OwnTournaments, profile: () => FullProfile) {
    this.#core = core
    this.#own = own
    this.#profile = profile
  }

  dueAt(now: number): number | null {
    if (this.#behind(true, 1).length === 0) return null
    const mayWait = !this.#mayTellPast() && this.#behind(false, 1).length === 0
    return mayWait ? nextMidnight(now) : Math.min(now, this.#ranAt) + BETWEEN_RUNS
  }

  /** Throws if any call failed, so that the scheduler backs off. */
  async run(now: number): Promise<void> {
    const ids = this.#behind(this.#mayTellPast(), LIMITS.unfinishedTournaments)
    if (ids.length === 0) return
    this.#ranAt = now
    const [{ env }, profile] = [this.#core, this.#profile()]
    void limitsOf(env).charge(profile.id, 'tournamentCall', ids.length)
    const calls = await Promise.allSettled(
      ids.map(async (id) => {
        if (await inTime(tournamentAt(env, id).syncProfile(profile))) this.#own.noteTold(id, profile.revision)
        else this.#own.drop(id)
      }),
    )
    if (profile.deleted && this.#behind(true, 1).length === 0) this.#own.erase()
    const failed = calls.find((call) => call.status === 'rejected')
    if (failed) throw failed.reason
  }

  #behind(withPast: boolean, most: number): string[] {
    return this.#own.behind(this.#core.account.find()?.revision ?? 0, withPast, most)
  }

  /** Past tournaments can wait for tomorrow's share, unless the player's name must go. */
  #mayTellPast(): boolean {
    const account = this.#core.account.load()
    return isGone(account) || limitsOf(this.#core.env).checkShare(account.id) === null
  }
}
