import { SECOND } from '../../../protocol/durations.ts'
import { logFault } from '../../../runtime/log.ts'
import type { Task } from '../../../runtime/scheduler.ts'
import { Table } from '../../../runtime/table.ts'
import { inTime } from '../../../runtime/timeout.ts'
import { operatorObject } from '../../ids.ts'
import type { PlayerCore } from '../core.ts'
import type { InboxFeature } from '../inbox/feature.ts'
import type { MailFeature } from '../mail/feature.ts'

const TABLE = 'CREATE TABLE listed (id INTEGER PRIMARY KEY CHECK (id = 1), facts TEXT NOT NULL)'
// The request that made a change gets this long to tell of it before the alarm steps in.
const HEAD_START = 2 * SECOND

/** Keeps the operator's list of members true of this player, by comparing what is so with what the list was last told. */
export class MembershipFeature implements Task {
  readonly name = 'membership'
  readonly #core: PlayerCore
  readonly #inbox: InboxFeature
  readonly #mail: MailFeature
  readonly #table: Table
  #listed: string | undefined
  #dueAt: number | null = null
  #lastRun: Promise<unknown> = Promise.resolve()

  constructor(core: PlayerCore, inbox: InboxFeature, mail: MailFeature) {
    this.#core = core
    this.#inbox = inbox
    this.#mail = mail
    this.#table = new Table(core.database, TABLE)
    core.add({
      tasks: [this],
      afterCommit: () => this.#tellNow().catch((error) => logFault('listing.failed', error)),
      // It is not waited for, and not tried again: the next day's first request makes up for it.
      onSeen: () =>
        void operatorObject(core.env)
          .noteSeen(core.account.load().id)
          .catch((error) => logFault('listing.failed', error)),
      // What is stored says nothing of the player, and stays until the list has heard.
      erase: () => {},
    })
  }

  dueAt(now: number): number | null {
    this.#dueAt = this.#isBehind() ? Math.min(this.#dueAt ?? Infinity, now + HEAD_START) : null
    return this.#dueAt
  }

  /** One at a time, so that the list hears of changes in order. */
  run(): Promise<void> {
    const run = this.#lastRun.then(() => this.#tell())
    this.#lastRun = run.catch(() => {})
    return run
  }

  async #tellNow(): Promise<void> {
    if (!this.#isBehind()) return
    await this.run()
    this.#core.scheduler.relax()
  }

  async #tell(): Promise<void> {
    if (!this.#isBehind()) return
    const { env, account: store, tokens } = this.#core
    const [account, facts] = [store.load(), this.#facts()]
    await inTime(
      operatorObject(env).noteMember({
        account,
        seenAt: tokens.lastUse() ?? account.createdAt,
        isMailFailing: this.#mail.isFailing(),
        blocked: account.bot ? this.#inbox.fullProfile().blocked : [],
      }),
    )
    this.#table.run('INSERT OR REPLACE INTO listed VALUES (1, ?)', facts)
    this.#listed = facts
  }

  /** The revision stands for all the rest. */
  #facts(): string {
    const { revision, invitations, trusted } = this.#core.account.load()
    return [revision, invitations, trusted, this.#mail.isFailing()].join()
  }

  #isBehind(): boolean {
    if (!this.#core.account.find()) return false
    this.#listed ??= this.#table.first<{ facts: string }>('SELECT facts FROM listed')?.facts ?? ''
    return this.#listed !== this.#facts()
  }
}
