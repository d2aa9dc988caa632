import type { MailTarget } from '../../../notifications/mail-target.ts'
import type { Database } from '../../../runtime/database.ts'
import type { Task } from '../../../runtime/scheduler.ts'
import { Table } from '../../../runtime/table.ts'
import { inTime } from '../../../runtime/timeout.ts'
import { directoryFor } from '../../directory/directories.ts'
import { mailboxKey, replyRouteKey } from '../../directory/mailboxes.ts'
import type { Env } from '../../env.ts'

const TABLE =
  'CREATE TABLE mailbox_releases (claim TEXT PRIMARY KEY, key TEXT NOT NULL, route TEXT NOT NULL) WITHOUT ROWID;'

/** Addresses that the player has given up, until the directory has freed them for others. */
export class MailboxReleases implements Task {
  readonly name = 'mailbox-releases'
  readonly #table: Table
  readonly #env: Env
  #isKnownEmpty = false

  constructor(database: Database, env: Env) {
    this.#table = new Table(database, TABLE)
    this.#env = env
  }

  add({ id, address, route }: MailTarget): void {
    this.#table.run(
      'INSERT OR IGNORE INTO mailbox_releases VALUES (?, ?, ?)',
      id,
      mailboxKey(address),
      replyRouteKey(route),
    )
    this.#isKnownEmpty = false
  }

  dueAt(): number | null {
    this.#isKnownEmpty ||= this.#table.count('mailbox_releases') === 0
    return this.#isKnownEmpty ? null : 0
  }

  async run(): Promise<void> {
    const rows = this.#table.all<{ claim: string; key: string; route: string }>('SELECT * FROM mailbox_releases')
    for (const { claim, key, route } of rows) {
      await inTime(directoryFor(this.#env, key).releaseMailbox(key, claim))
      await inTime(directoryFor(this.#env, route).remove(route))
      this.#table.run('DELETE FROM mailbox_releases WHERE claim = ?', claim)
    }
  }
}
