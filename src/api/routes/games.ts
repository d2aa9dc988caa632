import { pageOf, pageQuerySchema } from '../../protocol/common.ts'
import { gameInfoSchema, gamePageSchema, gameQuerySchema } from '../../protocol/games.ts'
import { accept, notFound } from '../../protocol/refusal.ts'
import { gameInfo } from '../game-info.ts'
import { type Route, route } from '../route.ts'

const common = { method: 'GET', access: 'open' } as const

export const GAME_ROUTES: Route[] = [
  route({
    ...common,
    id: 'listGames',
    path: '/v1/games',
    tag: 'Games',
    summary: 'List the games',
    description:
      'Every game that this server offers, with its rules, its bots and the schemas of its options, moves and table.',
    query: pageQuerySchema,
    answer: gamePageSchema,
    handle: async ({ env, query: { cursor, limit } }) => {
      const { latest } = env.GAMES
      const rest = latest.slice(Number(cursor ?? 0))
      return accept({ answer: pageOf(rest, limit, gameInfo, (game) => String(latest.indexOf(game) + 1)) })
    },
  }),

  route({
    ...common,
    id: 'getGame',
    path: '/v1/games/{game}',
    tag: 'Games',
    summary: 'Get a game',
    description: 'One game, with its rules, its bots and the schemas of its options, moves and table.',
    query: gameQuerySchema,
    answer: gameInfoSchema,
    problems: ['not-found'],
    handle: async ({ env, params, query }) => {
      const game = env.GAMES.find(params.game, query.rulesVersion)
      return game ? accept({ answer: gameInfo(game) }) : notFound('game')
    },
  }),
]
