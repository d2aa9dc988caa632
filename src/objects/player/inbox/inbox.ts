import { needsOf } from '../../../match/needs.ts'
import { isOver } from '../../../match/state.ts'
import type { Page } from '../../../protocol/common.ts'
import { pageOf } from '../../../protocol/common.ts'
import type { InboxFrame, InboxItem, InboxQuery } from '../../../protocol/lists.ts'
import type { Database } from '../../../runtime/database.ts'
import { Table } from '../../../runtime/table.ts'
import type { InboxEntry, InboxUpdate } from '../../updates.ts'
import {
  formatCursor,
  INBOX_TABLES,
  InboxPages,
  indexIfCrowded,
  OPEN,
  PAST,
  type Place,
  type Row,
  URGENCY,
} from './inbox-pages.ts'
import { withTurns } from './recent-turns.ts'

const NO_DEADLINE = 999_999_999_999_999
// The status of a match that the player has left. Its row stays, so that a late update cannot bring it back.
const GONE = 'gone'
/** The revision of a match that has been deleted. No update can outrank it. */
export const DELETED = Number.MAX_SAFE_INTEGER

/** The last event of a match that its updates have covered, and the last late call among them. */
export interface Heard {
  through: number
  lateCall: number
}

export interface StoredEntry extends InboxEntry {
  /** When the inbox first heard that the match was over. Chat and rematches go on moving `updatedAt`. */
  endedAt: number | null
}

/** What an update found, and the `change` that it was given. */
export interface Received extends Heard {
  /** The entry that it replaced. */
  entry: InboxEntry | null
  change: number
}

type Known = Row & { revision: number; status: string; heard: number; late_call: number }

const COLUMNS = 'change, match_id, revision, status, urgency, place, heard, late_call, json, recent_turns'

function tableOf(urgency: number): string {
  return urgency === URGENCY.past ? PAST : OPEN
}

function placeOf(entry: InboxEntry | null, change: number): Place {
  if (!entry || isOver(entry.summary)) return { urgency: URGENCY.past, place: -change, change }
  const { turn, seats } = entry.summary
  if (entry.yourTurn)
    return { urgency: URGENCY.yourTurn, place: turn?.deadline ? Date.parse(turn.deadline) : NO_DEADLINE, change }
  return { urgency: seats[entry.seat]?.kind === 'reserved' ? URGENCY.invited : URGENCY.open, place: -change, change }
}

function itemOf({ json, change }: Row): InboxItem {
  const entry: InboxEntry = JSON.parse(json ?? '')
  const { summary, seat, yourTurn, lastMessage, readThrough } = entry
  const unread = (lastMessage ?? 0) > readThrough
  return { ...summary, seat, yourTurn, needs: needsOf(entry), lastMessage, unread, change }
}

function entryOf(row: Row | null): StoredEntry | null {
  return JSON.parse(row?.json ?? 'null')
}

function frameOf(row: Row): InboxFrame {
  return row.json === null ? { id: row.match_id, change: row.change, removed: true } : itemOf(row)
}

/** A player's matches, as each last described itself. */
export class Inbox {
  readonly #table: Table
  readonly #pages: InboxPages

  constructor(database: Database) {
    this.#table = new Table(database, INBOX_TABLES)
    this.#pages = new InboxPages(this.#table)
  }

  /** Gives null if the update brings nothing new. */
  receive({ match, revision, entry, recent }: InboxUpdate, now: number): Received | null {
    const known = this.#find(match)
    const heard = { through: known?.heard ?? 0, lateCall: known?.late_call ?? 0 }
    // A long run of events comes in parts, which share a revision.
    if (known && (revision < known.revision || (revision === known.revision && recent.through <= heard.through)))
      return null
    const marks = [Math.max(heard.through, recent.through), recent.lateCall?.event.seq ?? heard.lateCall]
    const newest = this.#pages.newest()
    const { urgency, place, change } = placeOf(entry, newest.change + 1)
    const before = entryOf(known)
    const endedAt = entry && isOver(entry.summary) ? (before?.endedAt ?? now) : null
    const status = entry?.summary.status ?? GONE
    const values = [
      change,
      match,
      revision,
      status,
      urgency,
      place,
      ...marks,
      entry && JSON.stringify({ ...entry, endedAt }),
      withTurns(newest.recent_turns, before?.turns, entry?.turns),
    ]
    this.#write(tableOf(urgency), values, known)
    if (!known) indexIfCrowded((query) => this.#table.all(query))
    return { ...heard, entry: before, change }
  }

  entry(match: string): StoredEntry | null {
    return entryOf(this.#find(match))
  }

  recentTurns(): string {
    return this.#pages.newest().recent_turns
  }

  list(query: InboxQuery): Page<InboxItem> {
    return pageOf(this.#pages.find(query, query.limit + 1), query.limit, itemOf, formatCursor)
  }

  /** What a socket is sent: the first `count` changes after `since`. */
  frames(since: number, count: number): InboxFrame[] {
    return this.#pages.changedSince(since, count).map(frameOf)
  }

  /** Whether the player has taken a seat in this match, and not just been offered one. */
  isSeatedIn(match: string): boolean {
    const known = this.#find(match)
    return known !== null && known.status !== GONE && known.urgency !== URGENCY.invited
  }

  countTurns(most: number): number {
    return this.#table.count(`(SELECT 1 FROM ${OPEN} WHERE urgency = ${URGENCY.yourTurn} LIMIT ?)`, most)
  }

  countUnfinished(): number {
    return this.#table.count(`${OPEN} WHERE urgency <> ${URGENCY.invited}`)
  }

  /** The most urgent come first. */
  matches(which: 'unfinished' | 'all'): string[] {
    const open = this.#table.all<{ match_id: string }>(`SELECT match_id FROM ${OPEN} ORDER BY urgency, place`)
    const past =
      which === 'all'
        ? this.#table.all<{ match_id: string }>(`SELECT match_id FROM ${PAST} WHERE status <> '${GONE}'`)
        : []
    return [...open, ...past].map(({ match_id }) => match_id)
  }

  /** Those in which the other player has a part, and those that have not started, which they could find in the lobby. */
  matchesTouching(player: string): string[] {
    const involved = 'instr(json, json_quote(?1))'
    return [
      `${OPEN} WHERE status = 'waiting' OR ${involved} ORDER BY NOT ${involved}`,
      `${PAST} WHERE ${involved} ORDER BY change DESC`,
    ]
      .flatMap((rows) => this.#table.all<{ match_id: string }>(`SELECT match_id FROM ${rows}`, player))
      .map(({ match_id }) => match_id)
  }

  /** In the order of their ids. The past includes those that the player has left, where their words may remain. */
  matchesAfter(id: string, withPast: boolean, most: number): string[] {
    const select = (table: string): string =>
      `SELECT match_id FROM ${table} WHERE match_id > ?1 AND revision < ${DELETED}`
    const query = `${(withPast ? [OPEN, PAST] : [OPEN]).map(select).join(' UNION ALL ')} ORDER BY match_id LIMIT ?2`
    return this.#table.all<{ match_id: string }>(query, id, most).map(({ match_id }) => match_id)
  }

  /** The revision of a match that is listed, or null. */
  revisionOf(match: string): number | null {
    const known = this.#find(match)
    return known && known.status !== GONE ? known.revision : null
  }

  erase(): void {
    this.#table.drop()
  }

  #write(table: string, values: SqlStorageValue[], known: Place | null): void {
    const row = `(${values.map(() => '?')})`
    const [home, key] = known ? [tableOf(known.urgency), [known.urgency, known.change]] : [null, []]
    const where = 'WHERE urgency = ? AND change = ?'
    if (home === table) {
      // This counts as one row written, though it moves the row.
      this.#table.run(`UPDATE ${table} SET (${COLUMNS}) = ${row} ${where}`, ...values, ...key)
    } else {
      if (home) this.#table.run(`DELETE FROM ${home} ${where}`, ...key)
      this.#table.run(`INSERT INTO ${table} VALUES ${row}`, ...values)
    }
  }

  #find(match: string): Known | null {
    const select = (table: string): string => `SELECT * FROM ${table} WHERE match_id = ?1`
    return this.#table.first(`${select(OPEN)} UNION ALL ${select(PAST)} LIMIT 1`, match)
  }
}
