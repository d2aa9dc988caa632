import type { Game } from './game.ts'
import { SERVED } from './served.ts'

/** The event types that the games add. */
export type ServedEventType = (typeof SERVED)[number]['events'][number]
export type ServedGame = Game<object, object, object, object, ServedEventType>

export const GAME_VERSIONS: readonly ServedGame[] = SERVED

/** The latest version of each game, which new matches get, in the order in which the games were first listed. */
export const GAMES: readonly ServedGame[] = [...new Set(GAME_VERSIONS.map(({ id }) => id))].map((id) =>
  GAME_VERSIONS.filter((game) => game.id === id).reduce((a, b) => (b.rulesVersion > a.rulesVersion ? b : a)),
)

export const OWN_EVENT_TYPES: readonly ServedEventType[] = [...new Set(GAME_VERSIONS.flatMap(({ events }) => events))]

/** Without `rulesVersion`, it finds the latest. */
export function findGame(id: string, rulesVersion?: number): ServedGame | undefined {
  return rulesVersion === undefined
    ? GAMES.find((game) => game.id === id)
    : GAME_VERSIONS.find((game) => game.id === id && game.rulesVersion === rulesVersion)
}
