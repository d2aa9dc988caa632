import { sha256 } from '@noble/hashes/sha2.js'
import { utf8ToBytes } from '@noble/hashes/utils.js'

export function toBase64(bytes: Uint8Array): string {
  return btoa(String.fromCharCode(...bytes))
}

export function fromBase64(text: string): Uint8Array {
  return Uint8Array.from(atob(text), (character) => character.charCodeAt(0))
}

export function toBase64Url(bytes: Uint8Array): string {
  return toBase64(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')
}

export function fromBase64Url(text: string): Uint8Array {
  return fromBase64(text.replaceAll('-', '+').replaceAll('_', '/'))
}

/** The first 144 bits of the content's SHA-256, in 24 URL-safe characters. */
export function digest(content: string | Uint8Array): string {
  return toBase64Url(sha256(typeof content === 'string' ? utf8ToBytes(content) : content).subarray(0, 18))
}

/** Compares digests, so that the time taken says nothing about how much of a guess was right. */
export function sameSecret(given: string, secret: string): boolean {
  return digest(given) === digest(secret)
}
