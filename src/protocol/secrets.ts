import { sha256 } from '@noble/hashes/sha2.js'
import { base64urlnopad } from '@scure/base'

const UTF_8 = new TextEncoder()

/** The first 144 bits of the content's SHA-256, in 24 URL-safe characters. */
export function digest(content: string | Uint8Array): string {
  return base64urlnopad.encode(sha256(typeof content === 'string' ? UTF_8.encode(content) : content).subarray(0, 18))
}

/** Compares digests, so that the time taken says nothing about how much of a guess was right. */
export function sameSecret(given: string, secret: string): boolean {
  return digest(given) === digest(secret)
}
