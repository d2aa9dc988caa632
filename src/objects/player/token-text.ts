import { randomText } from '../../runtime/random.ts'

// A token names its player's object, so that checking it takes one call and no index of all tokens.
const TOKEN = /^pc_([\w-]{43})[\w-]{32}$/

export function newTokenText(player: string): string {
  return `pc_${player.slice('p_'.length)}${randomText(24)}`
}

/** The id of the player whom a token claims to be, or null if it has not the form of a token. */
export function claimedPlayer(token: string): string | null {
  const id = TOKEN.exec(token)?.[1]
  return id === undefined ? null : `p_${id}`
}
