import { bytesToHex, randomBytes } from '@noble/hashes/utils.js'
import { base64urlnopad } from '@scure/base'

export function randomText(bytes: number): string {
  return base64urlnopad.encode(randomBytes(bytes))
}

export function randomHex(bytes: number): string {
  return bytesToHex(randomBytes(bytes))
}

export function newInviteCode(): string {
  return randomHex(12)
}
