import { findGame, GAMES } from '../../games/registry.ts'
import { pageOf } from '../../protocol/common.ts'
import { accept, notFound } from '../../protocol/refusal.ts'
import { gameInfo } from '../game-info.ts'
import * as operations from '../operations/games.ts'
import { openRoute, type Route } from '../route.ts'

export const GAME_ROUTES: Route[] = [
  openRoute(operations.listGames, async ({ query: { cursor, limit } }) => {
    const rest = GAMES.slice(Number(cursor ?? 0))
    return accept({ answer: pageOf(rest, limit, gameInfo, (game) => String(GAMES.indexOf(game) + 1)) })
  }),

  openRoute(operations.getGame, async ({ params }) => {
    const game = findGame(params.game ?? '')
    return game ? accept({ answer: gameInfo(game) }) : notFound('game')
  }),

  openRoute(operations.getHealth, async () => accept({ answer: { status: 'ok' } as const })),
]
