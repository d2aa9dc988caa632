// A link's code is its player's id and then a secret, so it needs no directory.
const PLAYER_ID_LENGTH = 45

export function linkCode(player: string, secret: string): string {
  return player + secret
}

export function readLinkCode(code: string): { player: string; secret: string } {
  return { player: code.slice(0, PLAYER_ID_LENGTH), secret: code.slice(PLAYER_ID_LENGTH) }
}
