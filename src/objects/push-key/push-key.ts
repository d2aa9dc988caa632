import { checkAddress } from '../../notifications/address.ts'
import { HOUR } from '../../protocol/durations.ts'
import { inTime } from '../../runtime/timeout.ts'
import type { Env } from '../env.ts'

/** An Authorization header for one push service. */
export interface VapidHeader {
  value: string
  madeAt: number
}

export const VALID_FOR = 12 * HOUR
// Browsers have a handful of push services between them, but a subscription can name any host.
export const HEADERS_KEPT = 50
// Apple refuses a token whose contact is a local address.
const NO_CONTACT = 'mailto:postcard@example.org'

// Everyone shares the key's object, so each isolate remembers what it was given.
let publicKey: string | null = null
const headers = new Map<string, VapidHeader>()

export function isFresh(header: VapidHeader | undefined, now: number): header is VapidHeader {
  return header !== undefined && Math.abs(now - header.madeAt) < VALID_FOR / 2
}

/** The server's VAPID public key, in base64url. */
export async function pushKey(env: Env): Promise<string> {
  publicKey ??= await env.PUSH_KEY.getByName('vapid').publicKey()
  return publicKey
}

/** Proves to the push service of `endpoint` that a push comes from the server at `origin`. */
export async function pushAuthorization(env: Env, endpoint: string, origin: string): Promise<string> {
  const audience = new URL(endpoint).origin
  const subject = checkAddress(origin, { allowPrivate: false, ownHosts: [] }) === null ? origin : NO_CONTACT
  const name = `${audience} ${subject}`
  const known = headers.get(name)
  if (isFresh(known, Date.now())) return known.value
  const header = await inTime(env.PUSH_KEY.getByName('vapid').authorization(audience, subject))
  if (headers.size >= HEADERS_KEPT) headers.clear()
  headers.set(name, header)
  return header.value
}
