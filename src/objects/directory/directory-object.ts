import { DurableObject } from 'cloudflare:workers'
import type { Refusal } from '../../protocol/refusal.ts'
import { Database } from '../../runtime/database.ts'
import { logFault } from '../../runtime/log.ts'
import { Table } from '../../runtime/table.ts'
import type { Env } from '../env.ts'
import { playerAt } from '../ids.ts'
import type { Authorization } from '../player/sign-in/authorizations.ts'
import { Challenges } from './challenges.ts'
import { type DeviceRequest, DeviceRequests, type Polled } from './device-requests.ts'
import { Mailboxes } from './mailboxes.ts'

const ENTRIES_TABLE = `
  CREATE TABLE entries (key TEXT PRIMARY KEY, player TEXT NOT NULL, expires_at INTEGER) WITHOUT ROWID;
  CREATE INDEX entries_expiring ON entries (expires_at) WHERE expires_at IS NOT NULL;`

/**
 * Finds the player behind something that does not name one, such as a sign-in code. It is only an index: the player's
 * object says whether the thing still holds, so an entry that is out of date does no harm. It also holds the
 * device flow's requests, which have no player yet.
 */
export class DirectoryObject extends DurableObject<Env> {
  readonly #database = new Database(this.ctx.storage)
  readonly #entries = new Table(this.#database, ENTRIES_TABLE)
  readonly #mailboxes = new Mailboxes(this.#database)
  readonly #challenges = new Challenges(this.#database)
  readonly #deviceRequests = new DeviceRequests(this.#database)

  issueChallenge(purpose: string): string {
    return this.#challenges.issue(purpose, Date.now())
  }

  challengeExpiry(challenge: string, purpose: string): number | null {
    return this.#challenges.expiryOf(challenge, purpose, Date.now())
  }

  put(key: string, player: string, expiresAt: number | null): void {
    this.#database.transaction(() => {
      this.#entries.run('DELETE FROM entries WHERE expires_at <= ?', Date.now())
      this.#entries.run('INSERT OR REPLACE INTO entries VALUES (?, ?, ?)', key, player, expiresAt)
    })
  }

  find(key: string): string | null {
    const entry = this.#entries.first<{ player: string }>(
      'SELECT player FROM entries WHERE key = ? AND (expires_at IS NULL OR expires_at > ?)',
      ...[key, Date.now()],
    )
    return entry?.player ?? null
  }

  remove(key: string): void {
    this.#entries.run('DELETE FROM entries WHERE key = ?', key)
  }

  openDeviceRequest(key: string, asks: Authorization, expiresAt: number): void {
    this.#deviceRequests.open(key, asks, expiresAt, Date.now())
  }

  findDeviceRequest(key: string): DeviceRequest | null {
    return this.#deviceRequests.find(key, Date.now())
  }

  allowDeviceRequest(key: string, code: string): DeviceRequest | null {
    return this.#deviceRequests.allow(key, code, Date.now())
  }

  denyDeviceRequest(key: string): boolean {
    return this.#deviceRequests.deny(key, Date.now())
  }

  pollDeviceRequest(key: string, app: string, challenge: string): Polled {
    return this.#deviceRequests.poll(key, app, challenge, Date.now())
  }

  claimMailbox(key: string, player: string, claim: string): boolean {
    return this.#mailboxes.claim(key, player, claim)
  }

  releaseMailbox(key: string, claim: string): void {
    this.#mailboxes.release(key, claim)
  }

  takeConfirmation(key: string, network: string): Refusal | null {
    return this.#mailboxes.takeConfirmation(key, network, Date.now())
  }

  /** The player is not waited for, so that neither their time nor their faults show that the address is known. */
  askForSignIn(key: string): void {
    const player = this.#mailboxes.holder(key)
    if (player === null) return
    playerAt(this.env, player)
      .mailSignInCode(key)
      .catch((error) => logFault('sign-in-mail.failed', error))
  }
}
