import { isOver } from '../../match/state.ts'
import { type Page, pageOf } from '../../protocol/common.ts'
import type { InboxItem, InboxQuery } from '../../protocol/lists.ts'
import { statusSchema } from '../../protocol/matches.ts'
import type { Database } from '../../runtime/database.ts'
import type { InboxEntry, InboxUpdate } from '../updates.ts'

// Unfinished matches are few and change often; past ones are many and seldom change. With a table for each,
// neither needs an index of urgency, which would cost a row at every turn.
const OPEN = 'open_matches'
const PAST = 'past_matches'

const URGENCY = { yourTurn: 0, invited: 1, open: 2, past: 3 } as const
const NO_DEADLINE = 999_999_999_999_999
// The status of a match that the player has left. Its row stays, so that a late update cannot bring it back.
const GONE = 'gone'

/** The last event of a match that its updates have covered, and the last late call among them. */
export interface Heard {
  through: number
  lateCall: number
}

type Known = { change: number; revision: number; status: string; urgency: number; heard: number; late_call: number }
type Place = { urgency: number; place: number; change: number }
type Row = Place & { json: string }

function placeOf(entry: InboxEntry | null, change: number): Place {
  if (!entry || isOver(entry.summary)) return { urgency: URGENCY.past, place: -change, change }
  const { turn, seats } = entry.summary
  if (entry.yourTurn)
    return { urgency: URGENCY.yourTurn, place: turn?.deadline ? Date.parse(turn.deadline) : NO_DEADLINE, change }
  return { urgency: seats[entry.seat]?.kind === 'reserved' ? URGENCY.invited : URGENCY.open, place: -change, change }
}

function formatCursor({ urgency, place, change }: Place): string {
  return `${urgency}_${place}_${change}`
}

function parseCursor(cursor = '-1_0_0'): Place {
  const [urgency = 0, place = 0, change = 0] = cursor.split('_').map(Number)
  return { urgency, place, change }
}

function itemOf({ json, change }: Row): InboxItem {
  const { summary, ...own }: InboxEntry = JSON.parse(json)
  return { ...summary, ...own, change }
}

/** A player's matches, as each last described itself. */
export class Inbox {
  readonly #database: Database

  constructor(database: Database) {
    this.#database = database
  }

  /** Gives how much had been heard of the match before, or null if the update brings nothing new. */
  receive({ match, revision, entry, news }: InboxUpdate): Heard | null {
    const known = this.#find(match)
    const heard = { through: known?.heard ?? 0, lateCall: known?.late_call ?? 0 }
    // A long run of events comes in parts, which share a revision.
    if (known && (revision < known.revision || (revision === known.revision && news.through <= heard.through)))
      return null
    const marks = [Math.max(heard.through, news.through), news.lateCall?.event.seq ?? heard.lateCall]
    const { urgency, place, change } = placeOf(entry, this.#lastChange() + 1)
    const table = urgency === URGENCY.past ? PAST : OPEN
    const home = known?.urgency === URGENCY.past ? PAST : OPEN
    if (known && home !== table) this.#database.run(`DELETE FROM ${home} WHERE change = ?`, known.change)
    const status = entry?.summary.status ?? GONE
    const values = [change, match, revision, status, urgency, place, ...marks, entry && JSON.stringify(entry)]
    this.#database.run(`INSERT OR REPLACE INTO ${table} VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`, ...values)
    return heard
  }

  list(query: InboxQuery): Page<InboxItem> {
    const statuses = statusSchema.options.filter((status) => query.status?.split(',').includes(status) ?? true)
    const wanted = `status IN (${statuses.map((status) => `'${status}'`)})${query.turn ? ` AND urgency = ${URGENCY.yourTurn}` : ''}`
    const withPast = !query.turn && statuses.some((status) => isOver({ status }))
    const from = parseCursor(query.cursor)
    const count = query.limit + 1
    const rows =
      query.since === undefined
        ? this.#byUrgency(wanted, withPast, from, count)
        : this.#byChange(wanted, withPast, Math.max(query.since, from.change), count)
    return pageOf(rows, query.limit, itemOf, formatCursor)
  }

  /** Whether the player has taken a seat in this match, and not just been offered one. */
  isSeatedIn(match: string): boolean {
    const known = this.#find(match)
    return known !== null && known.status !== GONE && known.urgency !== URGENCY.invited
  }

  countUnfinished(): number {
    return this.#database.count(`${OPEN} WHERE urgency <> ${URGENCY.invited}`)
  }

  /** The most urgent come first. */
  matches(which: 'unfinished' | 'all'): string[] {
    const open = this.#database.all<{ match_id: string }>(`SELECT match_id FROM ${OPEN} ORDER BY urgency, place`)
    const past =
      which === 'all'
        ? this.#database.all<{ match_id: string }>(`SELECT match_id FROM ${PAST} WHERE status <> '${GONE}'`)
        : []
    return [...open, ...past].map(({ match_id }) => match_id)
  }

  #byUrgency(wanted: string, withPast: boolean, from: Place, count: number): Row[] {
    const open = this.#database.all<Row>(
      `SELECT urgency, place, change, json FROM ${OPEN} WHERE change IN (
         SELECT change FROM ${OPEN} WHERE ${wanted} AND (urgency, place, change) > (?, ?, ?)
         ORDER BY urgency, place, change LIMIT ?
       ) ORDER BY urgency, place, change`,
      from.urgency,
      from.place,
      from.change,
      count,
    )
    if (!withPast || open.length === count) return open
    const past = this.#database.all<Row>(
      `SELECT urgency, place, change, json FROM ${PAST} WHERE ${wanted} AND change < ? ORDER BY change DESC LIMIT ?`,
      from.urgency === URGENCY.past ? from.change : Number.MAX_SAFE_INTEGER,
      count - open.length,
    )
    return [...open, ...past]
  }

  #byChange(wanted: string, withPast: boolean, since: number, count: number): Row[] {
    const select = (table: string): string =>
      `SELECT urgency, place, change, json FROM ${table} WHERE ${wanted} AND change > ?1`
    const tables = withPast ? [OPEN, PAST] : [OPEN]
    return this.#database.all<Row>(`${tables.map(select).join(' UNION ALL ')} ORDER BY change LIMIT ?2`, since, count)
  }

  #find(match: string): Known | null {
    const select = (table: string): string =>
      `SELECT change, revision, status, urgency, heard, late_call FROM ${table} WHERE match_id = ?1`
    return this.#database.first(`${select(OPEN)} UNION ALL ${select(PAST)} LIMIT 1`, match)
  }

  #lastChange(): number {
    const last = (table: string): string => `coalesce((SELECT max(change) FROM ${table}), 0)`
    return this.#database.first<{ last: number }>(`SELECT max(${last(OPEN)}, ${last(PAST)}) AS last`)?.last ?? 0
  }
}
