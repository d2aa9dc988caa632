import { healthSchema, pageQuerySchema } from '../../protocol/common.ts'
import { gameInfoSchema, gamePageSchema } from '../../protocol/games.ts'
import { operation, PLAIN } from './operation.ts'

const common = { ...PLAIN, method: 'GET', access: 'open' } as const

export const listGames = operation({
  ...common,
  id: 'listGames',
  path: '/v1/games',
  tag: 'Games',
  summary: 'List the games',
  description:
    'Every game that this server offers, with its rules, its bots and the schemas of its options, moves and table.',
  query: pageQuerySchema,
  answer: gamePageSchema,
  problems: [],
})

export const getGame = operation({
  ...common,
  id: 'getGame',
  path: '/v1/games/{game}',
  tag: 'Games',
  summary: 'Get a game',
  description: 'One game, with its rules, its bots and the schemas of its options, moves and table.',
  answer: gameInfoSchema,
  problems: ['not-found'],
})

export const getHealth = operation({
  ...common,
  id: 'getHealth',
  path: '/v1/health',
  tag: 'Server',
  summary: 'Check the server',
  description: 'Answers while the Worker runs with sound settings. It touches no storage.',
  answer: healthSchema,
  problems: [],
})
