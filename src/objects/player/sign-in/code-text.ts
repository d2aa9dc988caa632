import { randomBytes } from '@noble/hashes/utils.js'
import { directoryKey } from '../../directory/directories.ts'

const CROCKFORD = '0123456789ABCDEFGHJKMNPQRSTVWXYZ'

/** 60 random bits, such as 7KQ2-M9XD-4TWB. */
export function newCodeText(): string {
  const group = (): string => Array.from(randomBytes(4), (byte) => CROCKFORD[byte % CROCKFORD.length]).join('')
  return [group(), group(), group()].join('-')
}

/** What a code is stored under. It is the same in any case and grouping, and with O for 0, or I or L for 1. */
export function codeKey(typed: string): string {
  const bare = typed.toUpperCase().replace(/[^\p{L}\p{N}]/gu, '')
  return directoryKey('sign-in-code', bare.replaceAll('O', '0').replace(/[IL]/g, '1'))
}
