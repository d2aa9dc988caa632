import type { MailTarget } from '../../../notifications/mail-target.ts'
import type { Database } from '../../../runtime/database.ts'
import type { Task } from '../../../runtime/scheduler.ts'
import { inTime } from '../../../runtime/timeout.ts'
import { directoryFor } from '../../directory/directories.ts'
import { mailboxKey, replyRouteKey } from '../../directory/mailboxes.ts'
import type { Env } from '../../env.ts'

export const MAILBOX_RELEASES_TABLE =
  'CREATE TABLE mailbox_releases (claim TEXT PRIMARY KEY, key TEXT NOT NULL, route TEXT NOT NULL) WITHOUT ROWID;'

/** Addresses that the player has given up, until the directory has freed them for others. */
export class MailboxReleases implements Task {
  readonly name = 'mailbox-releases'
  readonly #database: Database
  readonly #env: Env
  #isKnownEmpty = false

  constructor(database: Database, env: Env) {
    this.#database = database
    this.#env = env
  }

  add({ id, address, route }: MailTarget): void {
    this.#database.run(
      'INSERT OR IGNORE INTO mailbox_releases VALUES (?, ?, ?)',
      id,
      mailboxKey(address),
      replyRouteKey(route),
    )
    this.#isKnownEmpty = false
  }

  dueAt(): number | null {
    if (!this.#database.exists) return null
    this.#isKnownEmpty ||= this.#database.count('mailbox_releases') === 0
    return this.#isKnownEmpty ? null : 0
  }

  async run(): Promise<void> {
    const rows = this.#database.all<{ claim: string; key: string; route: string }>('SELECT * FROM mailbox_releases')
    for (const { claim, key, route } of rows) {
      await inTime(directoryFor(this.#env, key).releaseMailbox(key, claim))
      await inTime(directoryFor(this.#env, route).remove(route))
      this.#database.run('DELETE FROM mailbox_releases WHERE claim = ?', claim)
    }
  }
}
