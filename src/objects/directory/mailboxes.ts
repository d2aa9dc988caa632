import { DAY, HOUR, isoTime, SECOND } from '../../protocol/durations.ts'
import { LIMITS } from '../../protocol/limits.ts'
import { type Refusal, refuse } from '../../protocol/refusal.ts'
import { digest } from '../../protocol/secrets.ts'
import { utcMinute } from '../../protocol/wording.ts'
import { allowanceUsed, dayOf } from '../../runtime/daily-counts.ts'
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

  /**
   * Counts a confirmation that is asked for from a network address, unless it must be refused. A mailbox's are given
   * out over the day, so that no one address can use them up, and many together only for a while.
   */
  takeConfirmation(key: string, network: string, now: number): Refusal | null {
    const { confirmationsPerDay, confirmationsAtOnce } = LIMITS
    const [day, fromNetwork] = [dayOf(now), digest(`${key} ${network}`)]
    if (this.#sent(day, fromNetwork) >= confirmationsPerDay)
      return allowanceUsed(confirmationsPerDay, 'confirmation mails to one mailbox from one network address', now)
    const sent = this.#sent(day, key)
    const nextAt = day * DAY + sent * HOUR
    if (sent >= confirmationsAtOnce && now < nextAt) {
      const detail = `That mailbox has had many confirmation mails today. The next can be sent at ${utcMinute(isoTime(nextAt))}.`
      return refuse('rate-limited', detail, { retryAfter: Math.ceil((nextAt - now) / SECOND) })
    }
    this.#table.run('DELETE FROM mails_sent WHERE day < ?', day)
    for (const counted of [key, fromNetwork])
      this.#table.run(
        'INSERT INTO mails_sent VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET count = count + 1',
        day,
        counted,
      )
    return null
  }

  #sent(day: number, key: string): number {
    return (
      this.#table.first<{ count: number }>('SELECT count FROM mails_sent WHERE day = ? AND key = ?', day, key)?.count ??
      0
    )
  }
}
