import { randomText } from '../../../runtime/random.ts'

// A token, or an OAuth code, names its player's object, so that checking it takes one call and no index.
const PREFIXES = { token: 'pc_', code: 'pcc_' }
const SECRET = /^(pcc?_)([\w-]{43})[\w-]{32}$/

export type SecretKind = keyof typeof PREFIXES

export function newSecretText(player: string, kind: SecretKind): string {
  return `${PREFIXES[kind]}${player.slice('p_'.length)}${randomText(24)}`
}

/** The id of the player whom a secret claims to be from, or null if it has not the form of its kind. */
export function claimedPlayer(secret: string, kind: SecretKind = 'token'): string | null {
  const [, prefix, id] = SECRET.exec(secret) ?? []
  return prefix === PREFIXES[kind] ? `p_${id}` : null
}
