import type { Profile } from '../../../match/state.ts'
import { SECOND } from '../../../protocol/durations.ts'
import type { RatedPlayer } from '../../../protocol/people.ts'
import { refuseField } from '../../../protocol/refusal.ts'
import { logFault } from '../../../runtime/log.ts'
import type { Task } from '../../../runtime/scheduler.ts'
import { Table } from '../../../runtime/table.ts'
import { inTime } from '../../../runtime/timeout.ts'
import { ratingsOf } from '../../ids.ts'
import { limitsOf } from '../../limits-of.ts'
import { describeToOthers, profileOf } from '../account/account.ts'
import type { PlayerCore } from '../core.ts'
import type { InboxFeature } from '../inbox/feature.ts'
import { reliabilityOf } from '../inbox/recent-turns.ts'

/** `told` is the revision of the profile that the game's ratings have been sent. */
const TABLE = 'CREATE TABLE rated_games (game TEXT PRIMARY KEY, told INTEGER NOT NULL) WITHOUT ROWID'
// The request that made a change gets this long to tell of it before the alarm steps in.
const HEAD_START = 2 * SECOND

type Row = { game: string; told: number }

/** A player's page, but for the ratings, which each of these `games` keeps. */
export type PageWithGames = Omit<RatedPlayer, 'ratings'> & { games: string[] }

/** The games in which the player has been dealt a rated match, whose leaderboards must hear of a new profile. */
export class RatingsFeature implements Task {
  readonly name = 'ratings'
  readonly #core: PlayerCore
  readonly #inbox: InboxFeature
  readonly #table: Table
  #dueAt: number | null = null

  constructor(core: PlayerCore, inbox: InboxFeature) {
    this.#core = core
    this.#inbox = inbox
    this.#table = new Table(core.database, TABLE)
    core.add({
      tasks: [this],
      onMatchNews: ({ entry, earlier }) => {
        const isNewlyDealt = entry?.summary.fairness.entropy && !earlier.entry?.summary.fairness.entropy
        if (isNewlyDealt && entry.summary.rated) this.enrol(entry.summary.game)
      },
      checkUpdate: ({ bot }) =>
        bot === false && core.account.load().bot && this.#games().length > 0
          ? refuseField('/bot', 'An account that has played a rated match stays a bot account.')
          : null,
      afterCommit: () => this.run().catch((error) => logFault('ratings-call.failed', error)),
      // The list stays, so that each game hears of the deletion.
      erase: () => {},
    })
  }

  /** For a result that is about to be counted with this profile. Any later one is sent after it. */
  enrol(game: string): Profile | null {
    const account = this.#core.account.find()
    if (account && !account.deleted)
      this.#table.run('INSERT OR IGNORE INTO rated_games VALUES (?, ?)', game, account.revision)
    return account && profileOf(account)
  }

  page(): PageWithGames | null {
    const account = this.#core.account.findLive()
    if (!account) return null
    const reliability = reliabilityOf(this.#inbox.played.recentTurns())
    return { ...describeToOthers(account), reliability, games: this.#games().map(({ game }) => game) }
  }

  dueAt(now: number): number | null {
    this.#dueAt = this.#behind().length > 0 ? Math.min(this.#dueAt ?? Infinity, now + HEAD_START) : null
    return this.#dueAt
  }

  async run(): Promise<void> {
    await Promise.all(this.#behind().map(({ game }) => this.#tell(game)))
  }

  async #tell(game: string): Promise<void> {
    const { env, account } = this.#core
    const profile = profileOf(account.load())
    void limitsOf(env).charge(profile.id, 'callToMatch')
    await inTime(ratingsOf(env, game).noteProfile(profile))
    if (profile.deleted) this.#table.run('DELETE FROM rated_games WHERE game = ?', game)
    else this.#table.run('UPDATE rated_games SET told = max(told, ?) WHERE game = ?', profile.revision, game)
  }

  #games(): Row[] {
    return this.#table.all<Row>('SELECT * FROM rated_games')
  }

  #behind(): Row[] {
    return this.#games().filter(({ told }) => told < this.#core.account.load().revision)
  }
}
