import QuickLRU from 'quick-lru'
import { SECOND } from '../../protocol/durations.ts'
import { DEVICE_POLL_SECONDS } from '../../protocol/oauth.ts'
import type { Database } from '../../runtime/database.ts'
import { Table } from '../../runtime/table.ts'
import type { Authorization } from '../player/sign-in/authorizations.ts'

// `code` is the OAuth code of the player who agreed. It is of no use without the device code, which is not stored.
const TABLE = `
  CREATE TABLE device_requests (
    key TEXT PRIMARY KEY,
    expires_at INTEGER NOT NULL,
    status TEXT NOT NULL,
    code TEXT,
    json TEXT NOT NULL
  ) WITHOUT ROWID;
  CREATE INDEX device_requests_expiring ON device_requests (expires_at);`

// The network may bring two polls closer together than they were sent.
const LEAST_PAUSE = (DEVICE_POLL_SECONDS - 1) * SECOND

type Status = 'pending' | 'allowed' | 'collected' | 'denied'

export interface DeviceRequest {
  asks: Authorization
  status: Status
  code: string | null
}

export type Polled =
  { code: string } | { error: 'invalid_grant' | 'access_denied' | 'authorization_pending' | 'slow_down' }

/**
 * What apps have asked for by the device flow, under the hash of each user code. Their number has no cap, since
 * whoever filled it would shut everyone else out: the sender's rate and the expiry bound it.
 */
export class DeviceRequests {
  readonly #database: Database
  readonly #table: Table
  // In memory, so that waiting writes nothing.
  readonly #polledAt = new QuickLRU<string, number>({ maxSize: 1000 })

  constructor(database: Database) {
    this.#database = database
    this.#table = new Table(database, TABLE)
  }

  /** Throws if the key is taken, so that no request ever replaces another. */
  open(key: string, asks: Authorization, expiresAt: number, now: number): void {
    this.#database.transaction(() => {
      this.#table.run('DELETE FROM device_requests WHERE expires_at <= ?', now)
      this.#table.run(
        "INSERT INTO device_requests VALUES (?, ?, 'pending', NULL, ?)",
        ...[key, expiresAt, JSON.stringify(asks)],
      )
    })
  }

  find(key: string, now: number): DeviceRequest | null {
    const row = this.#table.first<{ status: Status; code: string | null; json: string }>(
      'SELECT * FROM device_requests WHERE key = ? AND expires_at > ?',
      ...[key, now],
    )
    return row && { asks: JSON.parse(row.json), status: row.status, code: row.code }
  }

  /** The first to agree wins. Gives the request as it then stands. */
  allow(key: string, code: string, now: number): DeviceRequest | null {
    if (this.find(key, now)?.status === 'pending') this.#set(key, 'allowed', code)
    return this.find(key, now)
  }

  /** A no overrules a yes until the app has collected it. Gives whether the request stands denied. */
  deny(key: string, now: number): boolean {
    const status = this.find(key, now)?.status
    if (status === 'pending' || status === 'allowed') this.#set(key, 'denied', null)
    return status !== undefined && status !== 'collected'
  }

  /** Only the holder of the device code gets past the first line, so nobody else can slow it down. */
  poll(key: string, app: string, challenge: string, now: number): Polled {
    const found = this.find(key, now)
    if (found?.asks.challenge !== challenge || found.asks.app !== app) return { error: 'invalid_grant' }
    const { status, code } = found
    if (status === 'denied') return { error: 'access_denied' }
    if (status === 'allowed') this.#set(key, 'collected', code)
    if (code !== null) return { code }
    const pause = Math.abs(now - (this.#polledAt.get(key) ?? 0))
    this.#polledAt.set(key, now)
    return { error: pause < LEAST_PAUSE ? 'slow_down' : 'authorization_pending' }
  }

  #set(key: string, status: Status, code: string | null): void {
    this.#table.run('UPDATE device_requests SET status = ?, code = ? WHERE key = ?', status, code, key)
  }
}
