import { pageQuerySchema } from '../../protocol/common.ts'
import {
  createdTokenSchema,
  createTokenBodySchema,
  recoveryBodySchema,
  tokenPageSchema,
} from '../../protocol/tokens.ts'
import { noAnswerSchema, operation, PLAIN } from './operation.ts'

const common = { ...PLAIN, tag: 'Players', access: 'full' } as const
const creating = { ...common, method: 'POST', status: 201, answer: createdTokenSchema } as const

export const createToken = operation({
  ...creating,
  id: 'createToken',
  path: '/v1/me/tokens',
  summary: 'Make a token',
  description: 'For another device, or for an app that should have no more power than it needs.',
  body: createTokenBodySchema,
  bodyExample: { name: 'My bot', scope: 'play' },
  problems: ['limit-reached'],
})

export const listTokens = operation({
  ...common,
  id: 'listTokens',
  method: 'GET',
  path: '/v1/me/tokens',
  summary: 'List your tokens',
  description: 'Oldest first, without their secrets.',
  query: pageQuerySchema,
  answer: tokenPageSchema,
  problems: [],
})

export const revokeToken = operation({
  ...common,
  id: 'revokeToken',
  method: 'DELETE',
  path: '/v1/me/tokens/{id}',
  summary: 'Revoke a token',
  description: 'It stops within 30 seconds, and its sockets close. A `play` token’s webhooks go with it.',
  status: 204,
  answer: noAnswerSchema,
  problems: ['not-found', 'last-token'],
})

export const recoverPlayer = operation({
  ...creating,
  id: 'recoverPlayer',
  path: '/v1/admin/players/{id}/tokens',
  summary: 'Give a player a new token',
  description:
    'For the operator, when a player has lost theirs. The bearer is the operator’s secret; without one set, this route is 404.',
  access: 'operator',
  body: recoveryBodySchema,
  bodyExample: { name: 'Recovered' },
  problems: ['not-found'],
})
