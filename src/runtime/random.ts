import { toBase64url } from '@exodus/bytes/base64.js'
import { bytesToHex, randomBytes } from '@noble/hashes/utils.js'

export function randomText(bytes: number): string {
  return toBase64url(randomBytes(bytes))
}

export function randomHex(bytes: number): string {
  return bytesToHex(randomBytes(bytes))
}

export function newInviteCode(): string {
  return randomHex(12)
}
