import { toBase64url } from '@exodus/bytes/base64.js'
import { sha256 } from '@noble/hashes/sha2.js'

const UTF_8 = new TextEncoder()

/** The first 144 bits of the content's SHA-256, in 24 URL-safe characters. */
export function digest(content: string | Uint8Array): string {
  return toBase64url(sha256(typeof content === 'string' ? UTF_8.encode(content) : content).subarray(0, 18))
}

/** Compares digests, so that the time taken says nothing about how much of a guess was right. */
export function sameSecret(given: string, secret: string): boolean {
  return digest(given) === digest(secret)
}
