import { hmac } from '@noble/hashes/hmac.js'
import { sha256 } from '@noble/hashes/sha2.js'
import { utf8ToBytes } from '@noble/hashes/utils.js'
import { base64urlnopad } from '@scure/base'
import { MINUTE } from '../../protocol/durations.ts'
import { sameSecret } from '../../protocol/secrets.ts'
import type { Database } from '../../runtime/database.ts'
import { randomText } from '../../runtime/random.ts'
import { Table } from '../../runtime/table.ts'

const TABLE = 'CREATE TABLE challenge_key (key TEXT NOT NULL);'

const GOOD_FOR = 10 * MINUTE
// The expiry, a nonce and a signature. WebAuthn takes the whole as base64url, so its length is a multiple of four.
const CHALLENGE = /^((\d{16})[\w-]{24})([\w-]{32})$/

function sign(key: string, purpose: string, text: string): string {
  return base64urlnopad.encode(hmac(sha256, utf8ToBytes(key), utf8ToBytes(`${purpose} ${text}`)).subarray(0, 24))
}

/** Passkeys' challenges. Anyone may ask for one, so they are signed rather than stored. */
export class Challenges {
  readonly #table: Table

  constructor(database: Database) {
    this.#table = new Table(database, TABLE)
  }

  issue(purpose: string, now: number): string {
    const text = String(now + GOOD_FOR).padStart(16, '0') + randomText(18)
    return text + sign(this.#key() ?? this.#createKey(), purpose, text)
  }

  /** When it expires, or null unless it was issued for this purpose and is still good. */
  expiryOf(challenge: string, purpose: string, now: number): number | null {
    const [, text = '', expiry, signature] = CHALLENGE.exec(challenge) ?? []
    const key = this.#key()
    if (!key || !signature || !sameSecret(signature, sign(key, purpose, text))) return null
    return Number(expiry) > now ? Number(expiry) : null
  }

  #key(): string | null {
    return this.#table.first<{ key: string }>('SELECT key FROM challenge_key')?.key ?? null
  }

  #createKey(): string {
    const key = randomText(32)
    this.#table.run('INSERT INTO challenge_key VALUES (?)', key)
    return key
  }
}
