import { type Page, type PageQuery, pageOf } from '../../protocol/common.ts'
import { DAY, isoTime } from '../../protocol/durations.ts'
import { LIMITS } from '../../protocol/limits.ts'
import type { Attempt, Delivery } from '../../protocol/webhooks.ts'
import type { Database } from '../../runtime/database.ts'
import { randomText } from '../../runtime/random.ts'
import type { Letter } from '../../webhooks/chat-services.ts'
import type { Endpoint } from '../../webhooks/endpoint.ts'

export interface Parcel {
  number: number
  id: string
  letter: Letter
}

export interface Consignment {
  type: Delivery['type']
  seq: number | null
  match: string | null
  /** The turn whose end makes it pointless to try again, if there is one. */
  turn: number | null
  status: 'pending' | 'failed'
  letter: Letter
}

type ParcelRow = { number: number; id: string; letter: string }
type Row = Pick<Delivery, 'id' | 'type' | 'seq' | 'status'> & {
  number: number
  match_id: string | null
  attempts: string
}

const KEPT_FOR = 30 * DAY
const ATTEMPTS_KEPT = 30
const PENDING = 'slot < 0 AND endpoint = ?1'
const NUMBER = 'abs(slot) AS number'
const NEXT_NUMBER =
  '1 + max(coalesce((SELECT max(slot) FROM deliveries), 0), coalesce(-(SELECT min(slot) FROM deliveries), 0))'
const COLUMNS = `${NUMBER}, id, type, seq, match_id, status, attempts`
const WITH_ATTEMPT = `json_insert(iif(json_array_length(attempts) < ${ATTEMPTS_KEPT}, attempts, json_remove(attempts, '$[1]')), '$[#]', json(?2))`

function parcelOf(row: ParcelRow | null): Parcel | null {
  return row && { ...row, letter: JSON.parse(row.letter) }
}

function describe({ id, type, seq, match_id, status, attempts }: Row, { health }: Endpoint, now: number): Delivery {
  // A disabled endpoint's queue is left as it is, so that enabling it carries on from there.
  const shown = status === 'pending' && health.disabledReason !== null ? 'failed' : status
  const nextAttemptAt = shown === 'pending' ? isoTime(Math.max(health.notBefore, now)) : null
  return { id, type, seq, match: match_id, status: shown, attempts: JSON.parse(attempts), nextAttemptAt }
}

/** Every delivery of an object's webhooks, and each attempt at it. The pending ones are the queue. */
export class DeliveryLog {
  readonly #database: Database

  constructor(database: Database) {
    this.#database = database
  }

  /** Gives the delivery's id. */
  add(endpoint: string, { type, seq, match, turn, status, letter }: Consignment, now: number): string {
    const id = `d_${randomText(15)}`
    this.#database.run(
      `INSERT INTO deliveries (slot, id, endpoint, type, seq, match_id, turn, outdated, status, attempts, letter, created_at)
       VALUES ((${NEXT_NUMBER}) * ?, ?, ?, ?, ?, ?, ?, 0, ?, '[]', ?, ?)`,
      ...[status === 'pending' ? -1 : 1, id, endpoint, type, seq, match, turn, status, JSON.stringify(letter), now],
    )
    this.#database.run(
      `DELETE FROM deliveries WHERE slot > 0 AND slot < coalesce(
         (SELECT slot FROM deliveries WHERE slot > 0 AND created_at >= ? ORDER BY slot LIMIT 1), ${NEXT_NUMBER})`,
      now - KEPT_FOR,
    )
    return id
  }

  hasPending(endpoint: string): boolean {
    return this.#database.first(`SELECT 1 FROM deliveries WHERE ${PENDING} LIMIT 1`, endpoint) !== null
  }

  next(endpoint: string): Parcel | null {
    return parcelOf(
      this.#database.first(
        `SELECT ${NUMBER}, id, letter FROM deliveries WHERE ${PENDING} ORDER BY slot DESC LIMIT 1`,
        endpoint,
      ),
    )
  }

  parcel(endpoint: string, id: string): Parcel | null {
    return parcelOf(
      this.#database.first(`SELECT ${NUMBER}, id, letter FROM deliveries WHERE endpoint = ? AND id = ?`, endpoint, id),
    )
  }

  noteAttempt({ number, id }: Parcel, attempt: Attempt): void {
    const delivered = attempt.error === null ? ", status = 'delivered', slot = ?1" : ''
    this.#database.run(
      `UPDATE deliveries SET attempts = ${WITH_ATTEMPT}${delivered} WHERE slot IN (?1, -?1) AND id = ?3`,
      number,
      JSON.stringify(attempt),
      id,
    )
  }

  /** Notes which pending deliveries are about a turn of this match other than its present one. */
  markOutdated(endpoint: string, match: string, turn: number | null): void {
    this.#database.run(
      `UPDATE deliveries SET outdated = 1 WHERE ${PENDING} AND match_id = ?2 AND turn <> ?3 AND NOT outdated`,
      ...[endpoint, match, turn ?? 0],
    )
  }

  /** For an endpoint that is failing: drops calls to turns that are over, and the oldest of too long a backlog. */
  thinOut(endpoint: string, now: number): void {
    this.#database.run(
      `UPDATE deliveries SET status = 'superseded', slot = -slot WHERE ${PENDING} AND outdated`,
      endpoint,
    )
    const error = `Dropped, because ${LIMITS.webhookBacklog} newer deliveries were waiting.`
    this.#database.run(
      `UPDATE deliveries SET status = 'failed', slot = -slot, attempts = ${WITH_ATTEMPT}
       WHERE slot IN (SELECT slot FROM deliveries WHERE ${PENDING} ORDER BY slot LIMIT -1 OFFSET ?3)`,
      ...[endpoint, JSON.stringify({ at: isoTime(now), status: null, error } satisfies Attempt), LIMITS.webhookBacklog],
    )
  }

  find(endpoint: Endpoint, id: string, now: number): Delivery | null {
    const row = this.#database.first<Row>(
      `SELECT ${COLUMNS} FROM deliveries WHERE endpoint = ? AND id = ?`,
      endpoint.id,
      id,
    )
    return row && describe(row, endpoint, now)
  }

  list(endpoint: Endpoint, { cursor, limit }: PageQuery, now: number): Page<Delivery> {
    const rows = this.#database.all<Row>(
      `SELECT ${COLUMNS} FROM deliveries WHERE endpoint = ? AND number < ? AND created_at >= ? ORDER BY number DESC LIMIT ?`,
      ...[endpoint.id, Number(cursor ?? Number.MAX_SAFE_INTEGER), now - KEPT_FOR, limit + 1],
    )
    return pageOf(
      rows,
      limit,
      (row) => describe(row, endpoint, now),
      ({ number }) => String(number),
    )
  }
}
