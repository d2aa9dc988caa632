import { playedSchema } from '../../protocol/events.ts'
import { lobbyPageSchema, lobbyQuerySchema } from '../../protocol/lists.ts'
import { messageBodySchema, rematchBodySchema } from '../../protocol/match-requests.ts'
import { FROM_A_SEAT, LOOKING } from './match-defaults.ts'
import { operation } from './operation.ts'

export const listLobby = operation({
  ...LOOKING,
  id: 'listLobby',
  path: '/v1/matches',
  summary: 'List the lobby',
  description: 'Public matches with an open seat, newest first.',
  query: lobbyQuerySchema,
  answer: lobbyPageSchema,
  problems: [],
})

export const postMessage = operation({
  ...FROM_A_SEAT,
  id: 'postMessage',
  path: '/v1/matches/{id}/messages',
  summary: 'Write in the chat',
  description: 'Before, during or after the match. Only those with a seat see the text.',
  body: messageBodySchema,
  bodyExample: { text: 'Good luck!' },
  status: 201,
  answer: playedSchema,
  problems: ['not-found', 'not-seated', 'limit-reached', 'idempotency-key-reused'],
  keyed: true,
})

export const rematch = operation({
  ...FROM_A_SEAT,
  id: 'rematch',
  path: '/v1/matches/{id}/rematch',
  summary: 'Offer or accept a rematch',
  description:
    'Gives the one new match with the same settings and seats. The first caller is its host, and may not send `entropy`; the others’ seats are reserved until they make the same call, or join. Safe to repeat.',
  body: rematchBodySchema,
  bodyExample: {},
  problems: ['not-found', 'not-seated', 'match-not-over', 'match-not-waiting', 'match-full', 'limit-reached'],
  forOneMatch: false,
})
