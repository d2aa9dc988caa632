import { bytesToHex, randomBytes } from '@noble/hashes/utils.js'
import { toBase64Url } from '../protocol/secrets.ts'

export function randomText(bytes: number): string {
  return toBase64Url(randomBytes(bytes))
}

export function randomHex(bytes: number): string {
  return bytesToHex(randomBytes(bytes))
}

export function newInviteCode(): string {
  return randomHex(12)
}
