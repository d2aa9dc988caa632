import { type Page, type PageQuery, pageOf } from '../../../protocol/common.ts'
import { isoTime } from '../../../protocol/durations.ts'
import { LIMITS } from '../../../protocol/limits.ts'
import {
  type NewCredential,
  type Passkey,
  type PasskeyCreationOptions,
  type UsedCredential,
  unknownPasskey,
} from '../../../protocol/passkeys.ts'
import {
  accept,
  limitReached,
  notFound,
  type Outcome,
  type Refusal,
  refuse,
  refuseField,
} from '../../../protocol/refusal.ts'
import type { Database } from '../../../runtime/database.ts'
import { randomText } from '../../../runtime/random.ts'
import { Table } from '../../../runtime/table.ts'
import { inTime } from '../../../runtime/timeout.ts'
import { challenger } from '../../directory/directories.ts'
import type { Env } from '../../env.ts'
import type { Account } from '../account/account.ts'
import { creationOptions, SIGNING_IN } from './passkey-options.ts'
import type { PublicKey } from './webauthn.ts'

const TABLE = `
  CREATE TABLE passkeys (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL,
    name TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    credential TEXT NOT NULL,
    public_key TEXT NOT NULL
  )`
const CHALLENGES_TABLE =
  'CREATE TABLE used_challenges (challenge TEXT PRIMARY KEY, expires_at INTEGER NOT NULL) WITHOUT ROWID'

type PasskeyRow = { number: number; id: string; name: string; created_at: number }

interface Challenge {
  text: string
  expiresAt: number
}

/** An answer whose signature is sound. Verifying it takes awaits, so `add` and `use` check storage afresh. */
export interface Verified {
  key: PublicKey
  challenge: Challenge
}

function staleChallenge(): Refusal {
  return refuse('unauthenticated', 'That challenge is wrong, used or more than 10 minutes old. Try again.')
}

function describePasskey({ id, name, created_at }: PasskeyRow): Passkey {
  return { id, name, createdAt: isoTime(created_at) }
}

/** A player's passkeys. */
export class Passkeys {
  readonly #table: Table
  readonly #usedChallenges: Table
  readonly #env: Env

  constructor(database: Database, env: Env) {
    this.#table = new Table(database, TABLE)
    this.#usedChallenges = new Table(database, CHALLENGES_TABLE)
    this.#env = env
  }

  get count(): number {
    return this.#table.count('passkeys')
  }

  list({ cursor, limit }: PageQuery): Page<Passkey> {
    const after = Number(cursor ?? 0)
    const rows = this.#table.all<PasskeyRow>('SELECT * FROM passkeys WHERE number > ? ORDER BY number', after)
    return pageOf(rows, limit, describePasskey, ({ number }) => String(number))
  }

  async options(account: Account, token: string, origin: string): Promise<Outcome<PasskeyCreationOptions>> {
    const full = this.#checkRoom()
    if (full) return full
    const challenge = await inTime(challenger(this.#env).issueChallenge(token))
    const rows = this.#table.all<{ credential: string }>('SELECT credential FROM passkeys')
    const existing = rows.map(({ credential }) => credential)
    return accept(creationOptions(origin, challenge, account, existing))
  }

  async verifyNew(credential: NewCredential, token: string, origin: string): Promise<Outcome<Verified>> {
    const webauthn = await import('./webauthn.ts')
    const challenge = await this.#checkChallenge(webauthn.challengeIn(credential), token)
    if (!challenge) return staleChallenge()
    const key = await webauthn.verifyNew(credential, origin, challenge.text)
    if (key) return accept({ key, challenge })
    return refuseField('/credential', `Is not a passkey that was made at ${origin} from this server’s options.`)
  }

  add({ key, challenge }: Verified, name: string, now: number): Outcome<Passkey> {
    const refusal = this.#checkRoom() ?? this.#spend(challenge, now)
    if (refusal) return refusal
    if (this.#keyOf(key.id)) return refuseField('/credential', 'Is one of your passkeys already.')
    const id = `k_${randomText(12)}`
    this.#table.run('INSERT INTO passkeys VALUES (NULL, ?, ?, ?, ?, ?)', ...[id, name, now, key.id, key.publicKey])
    return accept({ id, name, createdAt: isoTime(now) })
  }

  async verifyUse(credential: UsedCredential, origin: string): Promise<Outcome<Verified>> {
    const key = this.#keyOf(credential.id)
    if (!key) return unknownPasskey()
    const webauthn = await import('./webauthn.ts')
    const challenge = await this.#checkChallenge(webauthn.challengeIn(credential), SIGNING_IN)
    if (!challenge) return staleChallenge()
    if (await webauthn.verifyUse(credential, key, origin, challenge.text)) return accept({ key, challenge })
    return refuse('unauthenticated', `The passkey’s answer is not sound, or was not made at ${origin}.`)
  }

  use({ key, challenge }: Verified, now: number): Refusal | null {
    return this.#keyOf(key.id) ? this.#spend(challenge, now) : unknownPasskey()
  }

  remove(id: string): Outcome<null> {
    return this.#table.first('DELETE FROM passkeys WHERE id = ? RETURNING 1', id) ? accept(null) : notFound('passkey')
  }

  erase(): void {
    this.#table.drop()
    this.#usedChallenges.drop()
  }

  #checkRoom(): Refusal | null {
    return this.count < LIMITS.passkeysPerPlayer ? null : limitReached(LIMITS.passkeysPerPlayer, 'passkeys a player')
  }

  #keyOf(credential: string): PublicKey | null {
    return this.#table.first<{ id: string; publicKey: string }>(
      'SELECT credential AS id, public_key AS publicKey FROM passkeys WHERE credential = ?',
      credential,
    )
  }

  async #checkChallenge(text: string, purpose: string): Promise<Challenge | null> {
    const expiresAt = await inTime(challenger(this.#env).challengeExpiry(text, purpose))
    return expiresAt === null ? null : { text, expiresAt }
  }

  #spend({ text, expiresAt }: Challenge, now: number): Refusal | null {
    if (expiresAt <= now) return staleChallenge()
    this.#usedChallenges.run('DELETE FROM used_challenges WHERE expires_at <= ?', now)
    const fresh = 'INSERT OR IGNORE INTO used_challenges VALUES (?, ?) RETURNING 1'
    return this.#usedChallenges.first(fresh, text, expiresAt) ? null : staleChallenge()
  }
}
