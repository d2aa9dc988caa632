import { TICKET_LENGTH } from '../../../mail/replies/reply-address.ts'
import type { Database } from '../../../runtime/database.ts'
import { randomHex } from '../../../runtime/random.ts'
import { Table } from '../../../runtime/table.ts'

const TABLE = `
  CREATE TABLE reply_tickets (
    number INTEGER PRIMARY KEY,
    ticket TEXT NOT NULL UNIQUE,
    match_id TEXT NOT NULL,
    version INTEGER NOT NULL,
    replies TEXT NOT NULL,
    UNIQUE (match_id, version)
  );`

const TICKETS_KEPT = 5000

/** A reply that was acted on. */
export interface PastReply {
  fingerprint: string
  outcome: 'played' | 'refused' | 'unreadable' | 'late' | 'revoked'
}

export interface Ticket {
  match: string
  version: number
  /** It plays nothing, and is kept only so that a reply can be told so. */
  isRevoked: boolean
  replies: PastReply[]
}

/** The secrets in a player's reply addresses. Each stands for their seat at one version of one match. */
export class ReplyTickets {
  readonly #table: Table

  constructor(database: Database) {
    this.#table = new Table(database, TABLE)
  }

  /** Every mail of one position gets the same ticket, and so shares its limits. */
  issue(match: string, version: number): string {
    const earlier = this.#table.first<{ ticket: string }>(
      'SELECT ticket FROM reply_tickets WHERE match_id = ? AND version = ?',
      ...[match, version],
    )
    if (earlier) return earlier.ticket
    const ticket = randomHex(TICKET_LENGTH / 2)
    this.#table.run("INSERT INTO reply_tickets VALUES (NULL, ?, ?, ?, '[]')", ticket, match, version)
    this.#table.run(
      'DELETE FROM reply_tickets WHERE number <= (SELECT max(number) FROM reply_tickets) - ?',
      TICKETS_KEPT,
    )
    return ticket
  }

  find(ticket: string): Ticket | null {
    const row = this.#table.first<{ match_id: string; version: number; replies: string }>(
      'SELECT match_id, version, replies FROM reply_tickets WHERE ticket = ?',
      ticket,
    )
    return (
      row && { match: row.match_id, version: row.version, isRevoked: row.version < 0, replies: JSON.parse(row.replies) }
    )
  }

  note(ticket: string, reply: PastReply): void {
    const query = "UPDATE reply_tickets SET replies = json_insert(replies, '$[#]', json(?)) WHERE ticket = ?"
    this.#table.run(query, JSON.stringify(reply), ticket)
  }

  /** A version below zero is no match's, and leaves the position free for a new ticket. */
  revokeAll(): void {
    this.#table.run('UPDATE reply_tickets SET version = -number WHERE version >= 0')
  }

  clear(): void {
    this.#table.drop()
  }
}
