import { withoutInvisibles } from './wording.ts'

export const FORMER_PLAYER_NAME = 'Former player'
export const SUSPENDED_NAME = 'Suspended player'

// Cyrillic and Greek letters, and digits, that pass for the Latin letters of the names below.
const LOOK_ALIKES = [
  'aаα',
  'bвβь',
  'dԁ',
  'eеε',
  'l1iіӏι',
  'mмμ',
  'nηп',
  'o0оοօ',
  'pрρ',
  'sѕ',
  'tтτ',
  'uυս',
  'xхχ',
  'yуүγ',
]

/** For searching: without case, accents or anything invisible. */
export function foldName(name: string): string {
  return withoutInvisibles(name)
    .normalize('NFKD')
    .toUpperCase()
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replaceAll('ς', 'σ')
}

function outlineOf(name: string): string {
  // A capital upsilon is a Y, though its small letter is a u.
  const letters = foldName(name.replaceAll('Υ', 'Y')).match(/[\p{L}\p{N}]/gu) ?? []
  return letters.map((letter) => LOOK_ALIKES.find((group) => group.includes(letter))?.[0] ?? letter).join('')
}

const RESERVED = ['You', FORMER_PLAYER_NAME, SUSPENDED_NAME, 'Random bot', 'Standard bot', 'Expert bot']

/** The name of Postcard's own that this one reads as, if any. */
export function reservedNameFor(name: string): string | null {
  const outline = outlineOf(name)
  return RESERVED.find((reserved) => outlineOf(reserved) === outline) ?? null
}
