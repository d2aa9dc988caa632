import { sha256 } from '@noble/hashes/sha2.js'
import { utf8ToBytes } from '@noble/hashes/utils.js'
import { directoryKey } from '../../objects/directory/directories.ts'
import { randomText } from '../../runtime/random.ts'

// With no vowels it spells nothing, and with no digits a phone's keyboard need not be switched.
const CONSONANTS = 'BCDFGHJKLMNPQRSTVWXZ'
const DEVICE_CODE = /^pcd_(\d{1,15})_[\w-]{43}$/

/** It names its expiry, so that a late poll is told so after its request has been swept away. */
export function newDeviceCode(expiresAt: number): string {
  return `pcd_${expiresAt}_${randomText(32)}`
}

/** Null if the text has not the form of a device code. */
export function expiryOf(deviceCode: string): number | null {
  const [, expiry] = DEVICE_CODE.exec(deviceCode) ?? []
  return expiry === undefined ? null : Number(expiry)
}

/**
 * Such as BDF-GHJ-KLM-NPQ. It follows from the device code, so either finds the request. At nearly 52 bits a guess is
 * hopeless, so wrong tries need no limit, which one person could use up for another.
 */
export function userCodeOf(deviceCode: string): string {
  const bytes = sha256(utf8ToBytes(`user-code ${deviceCode}`)).subarray(0, 12)
  const letters = Array.from(bytes, (byte) => CONSONANTS[byte % CONSONANTS.length]).join('')
  return letters.replace(/...(?!$)/g, '$&-')
}

/** What a request is stored under. It is the same in any case, width and grouping. */
export function userCodeKey(typed: string): string {
  const bare = typed.normalize('NFKC').replace(/[^\p{L}\p{N}]/gu, '')
  return directoryKey('user-code', bare.toUpperCase())
}
