import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate'
import type { NewDelivery, Outgoing } from '../../notifications/channel.ts'
import { type Endpoint, isEnabled, type Message } from '../../notifications/endpoint.ts'
import { backOffTimes } from '../../notifications/queue.ts'
import { type Page, type PageQuery, pageOf } from '../../protocol/common.ts'
import { DAY, isoTime } from '../../protocol/durations.ts'
import { LIMITS } from '../../protocol/limits.ts'
import type { Attempt, Delivery } from '../../protocol/webhooks.ts'
import type { Database } from '../../runtime/database.ts'
import { randomText } from '../../runtime/random.ts'
import { Table } from '../../runtime/table.ts'

type Row = Pick<Delivery, 'id' | 'type' | 'seq' | 'status'> & {
  slot: number
  match_id: string | null
  attempts: string
}

const TABLE = `
  CREATE TABLE deliveries (
    slot INTEGER PRIMARY KEY,
    id TEXT NOT NULL,
    endpoint TEXT NOT NULL,
    type TEXT NOT NULL,
    seq INTEGER,
    match_id TEXT,
    status TEXT NOT NULL,
    attempts TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    letter TEXT NOT NULL
  )`

/** An endpoint's deliveries lie together in the log: a slot is its range times this, plus the delivery's number. */
export const RANGE_SIZE = 1_000_000_000
export const LOG_KEPT_FOR = 30 * DAY
const ATTEMPTS_KEPT = 30
// An id is "d_", 20 random characters, and the delivery's number. Those of format 1 lack the number.
const NUMBER_STARTS_AT = 22
const COLUMNS = 'slot, id, type, seq, match_id, status, attempts'
const WITH_ATTEMPT = `json_insert(iif(json_array_length(attempts) < ${ATTEMPTS_KEPT}, attempts, json_remove(attempts, '$[1]')), '$[#]', json(?3))`

export function newDeliveryId(number: number): string {
  return `d_${randomText(15)}${number}`
}

function slotOf({ log }: Endpoint, number: number): number {
  return log.range * RANGE_SIZE + number
}

/** A standard webhook's body would take a whole page of storage, and deflated it takes a quarter. */
function pack(message: Message): ArrayBuffer {
  return Uint8Array.from(deflateSync(strToU8(JSON.stringify(message)), { level: 1 })).buffer
}

/** Format 1 stored plain text. */
function unpack(stored: string | ArrayBuffer): Message {
  return JSON.parse(typeof stored === 'string' ? stored : strFromU8(inflateSync(new Uint8Array(stored))))
}

function describer(endpoint: Endpoint, now: number): (row: Row) => Delivery {
  const timeOf = backOffTimes(endpoint)
  return ({ slot, id, type, seq, match_id: match, status, attempts }) => {
    // A disabled endpoint's queue is left as it is, so that enabling it carries on from there.
    const shown = status === 'pending' && !isEnabled(endpoint) ? 'failed' : status
    const next = shown === 'pending' ? Math.max(timeOf({ number: slot % RANGE_SIZE, match: match ?? '' }), now) : null
    const nextAttemptAt = next === null ? null : isoTime(next)
    return { id, type, seq, match, status: shown, attempts: JSON.parse(attempts), nextAttemptAt }
  }
}

/** Each delivery's message, and each attempt at it. A query reads only the rows that it is about. */
export class DeliveryLog {
  readonly #table: Table

  constructor(database: Database) {
    this.#table = new Table(database, TABLE)
  }

  add(
    endpoint: Endpoint,
    number: number,
    { type, seq, message, match, status }: NewDelivery & Pick<Delivery, 'match' | 'status'>,
    now: number,
  ): void {
    const id = newDeliveryId(number)
    this.#table.run(
      `INSERT INTO deliveries (slot, id, endpoint, type, seq, match_id, status, attempts, letter, created_at)
       VALUES (?, ?, ?, ?, ?, ?, ?, '[]', ?, ?)`,
      ...[slotOf(endpoint, number), id, endpoint.id, type, seq, match, status, pack(message), now],
    )
  }

  outgoing(endpoint: Endpoint, number: number): Outgoing {
    const row = this.#table.first<{ id: string; letter: string | ArrayBuffer }>(
      'SELECT id, letter FROM deliveries WHERE slot = ?',
      slotOf(endpoint, number),
    )
    if (!row) throw new Error(`Delivery ${number} is not in the log.`)
    return { id: row.id, message: unpack(row.letter) }
  }

  /** Notes an attempt, a new status, or both. */
  update(endpoint: Endpoint, number: number, status: Delivery['status'] | null, attempt: Attempt | null): void {
    this.#table.run(
      `UPDATE deliveries SET status = coalesce(?2, status), attempts = iif(?3 IS NULL, attempts, ${WITH_ATTEMPT})
       WHERE slot = ?1`,
      ...[slotOf(endpoint, number), status, attempt && JSON.stringify(attempt)],
    )
  }

  remove(endpoint: Endpoint, number: number): void {
    this.#table.run('DELETE FROM deliveries WHERE slot = ?', slotOf(endpoint, number))
  }

  clear(endpoint: Endpoint): void {
    this.#table.run('DELETE FROM deliveries WHERE slot BETWEEN ? AND ?', ...this.#slots(endpoint))
  }

  /** Drops up to `most` of the deliveries that are too old or too many, and gives the new `prunedThrough`. */
  prune(endpoint: Endpoint, most: number, now: number): number {
    const { last, prunedThrough } = endpoint.log
    const oldest = this.#table.all<{ slot: number; created_at: number }>(
      'SELECT slot, created_at FROM deliveries WHERE slot BETWEEN ? AND ? ORDER BY slot',
      ...this.#slots(endpoint, prunedThrough + 1, Math.min(prunedThrough + most, last)),
    )
    const doomed = oldest.findLast(
      ({ slot, created_at }) => created_at < now - LOG_KEPT_FOR || slot % RANGE_SIZE <= last - LIMITS.deliveriesKept,
    )
    if (!doomed) return prunedThrough
    const through = doomed.slot % RANGE_SIZE
    this.#table.run(
      "DELETE FROM deliveries WHERE slot BETWEEN ? AND ? AND status <> 'pending'",
      ...this.#slots(endpoint, prunedThrough + 1, through),
    )
    return through
  }

  numberOf(endpoint: Endpoint, id: string): number | null {
    const number = Number(id.slice(NUMBER_STARTS_AT))
    if (!Number.isInteger(number) || number < 0 || number > endpoint.log.last) return null
    const row = this.#table.first<{ slot: number }>(
      'SELECT slot FROM deliveries WHERE slot BETWEEN ? AND ? AND id = ? LIMIT 1',
      ...(number === 0 ? this.#slots(endpoint) : this.#slots(endpoint, number, number)),
      id,
    )
    return row && row.slot % RANGE_SIZE
  }

  find(endpoint: Endpoint, number: number, now: number): Delivery | null {
    const row = this.#table.first<Row>(`SELECT ${COLUMNS} FROM deliveries WHERE slot = ?`, slotOf(endpoint, number))
    return row && describer(endpoint, now)(row)
  }

  list(endpoint: Endpoint, { cursor, limit }: PageQuery, now: number): Page<Delivery> {
    const rows = this.#table.all<Row & { created_at: number }>(
      `SELECT ${COLUMNS}, created_at FROM deliveries WHERE slot BETWEEN ? AND ? ORDER BY slot DESC LIMIT ?`,
      ...this.#slots(endpoint, 1, Math.min(Number(cursor ?? Infinity) - 1, endpoint.log.last)),
      limit + 1,
    )
    const recent = rows.filter(({ created_at }) => created_at >= now - LOG_KEPT_FOR)
    return pageOf(recent, limit, describer(endpoint, now), ({ slot }) => String(slot % RANGE_SIZE))
  }

  #slots(endpoint: Endpoint, first = 1, last = endpoint.log.last): [number, number] {
    return [slotOf(endpoint, first), slotOf(endpoint, last)]
  }
}
