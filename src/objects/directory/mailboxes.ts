import { dayOf } from '../../runtime/daily-counts.ts'
import type { Database } from '../../runtime/database.ts'
import { Table } from '../../runtime/table.ts'
import { directoryKey } from './directories.ts'

const TABLES = `
  CREATE TABLE mailboxes (key TEXT PRIMARY KEY, player TEXT NOT NULL, claim TEXT NOT NULL) WITHOUT ROWID;
  CREATE TABLE mails_sent (day INTEGER, key TEXT, count INTEGER NOT NULL, PRIMARY KEY (day, key)) WITHOUT ROWID;`

export function mailboxKey(address: string): string {
  return directoryKey('mailbox', address.toLowerCase())
}

/** Limits on unasked mail go by this. Tags and dots make many addresses of one mailbox. */
export function inboxKey(address: string): string {
  return directoryKey('inbox', address.toLowerCase().replace(/\+.*(?=@)|\.(?=.*@)/g, ''))
}

export function replyRouteKey(route: string): string {
  return directoryKey('reply-route', route)
}

/** Who holds each confirmed address, and how much mail an address has been sent at a stranger's word. */
export class Mailboxes {
  readonly #table: Table

  constructor(database: Database) {
    this.#table = new Table(database, TABLES)
  }

  holder(key: string): string | null {
    return this.#table.first<{ player: string }>('SELECT player FROM mailboxes WHERE key = ?', key)?.player ?? null
  }

  /** Gives false if another player holds it. */
  claim(key: string, player: string, claim: string): boolean {
    if ((this.holder(key) ?? player) !== player) return false
    this.#table.run('INSERT OR REPLACE INTO mailboxes VALUES (?, ?, ?)', key, player, claim)
    return true
  }

  /** It names its claim, so that a late release cannot undo a newer one. */
  release(key: string, claim: string): void {
    this.#table.run('DELETE FROM mailboxes WHERE key = ? AND claim = ?', key, claim)
  }

  /** Counts a mail, and gives false if the day's are used up. */
  takeMail(key: string, allowance: number, now: number): boolean {
    this.#table.run('DELETE FROM mails_sent WHERE day < ?', dayOf(now))
    const counted = this.#table.first(
      'INSERT INTO mails_sent VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET count = count + 1 WHERE count < ? RETURNING 1',
      ...[dayOf(now), key, allowance],
    )
    return counted !== null
  }
}
