import type { Catalogue } from '../../games/catalogue.ts'
import type { Game } from '../../games/game.ts'
import type { MatchState } from '../../match/state.ts'
import { cannotServe } from '../../runtime/operator-error.ts'

/** The rules of a match that has been read from storage, where a server with other games may have put it. */
export function storedGameOf(games: Catalogue, { game, rulesVersion }: MatchState): Game {
  const found = games.find(game, rulesVersion)
  if (found) return found
  throw cannotServe(
    `This match needs version ${rulesVersion} of the game "${game}", and the server was started without that. It is kept as it is, and nobody’s time runs out, until the game is served again.`,
  )
}
