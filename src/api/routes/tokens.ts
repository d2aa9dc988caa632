import type { Identity } from '../../objects/caller.ts'
import { findMatch } from '../../objects/ids.ts'
import { pageQuerySchema } from '../../protocol/common.ts'
import { type Outcome, refuseField } from '../../protocol/refusal.ts'
import { createdTokenSchema, createTokenBodySchema, tokenPageSchema } from '../../protocol/tokens.ts'
import { forgetTokens } from '../auth.ts'
import { type Call, ownPlayer } from '../call.ts'
import { type Reply, replyWith } from '../reply.ts'
import { type Route, route } from '../route.ts'

const common = { tag: 'Players', access: 'full' } as const
const creating = { ...common, method: 'POST', status: 201, answer: createdTokenSchema } as const
const revoking = { ...common, method: 'DELETE', status: 204, essential: true } as const

async function revoke(call: Call<Identity>, id: string): Promise<Outcome<Reply<null>>> {
  const revoked = await ownPlayer(call).tokens().revoke(call.identity, id)
  if (revoked.ok) forgetTokens(({ token }) => token === id)
  return replyWith(revoked)
}

export const TOKEN_ROUTES: Route[] = [
  route({
    ...creating,
    id: 'createToken',
    path: '/v1/me/tokens',
    summary: 'Make a token',
    description: 'For another device, or for an app that should have no more power than it needs.',
    body: createTokenBodySchema,
    bodyExample: { name: 'My bot', scope: 'play' },
    problems: ['limit-reached'],
    handle: async (call) => {
      const { scope, match } = call.body
      if (match !== null && scope === 'full')
        return refuseField('/match', 'Only a read or play token can be limited to a match.')
      if (match !== null && !findMatch(call.env, match)) return refuseField('/match', 'Is not the id of a match.')
      return replyWith(await ownPlayer(call).tokens().issue(call.identity, call.body))
    },
  }),

  route({
    ...common,
    id: 'listTokens',
    method: 'GET',
    path: '/v1/me/tokens',
    summary: 'List your tokens',
    description: 'Oldest first, without their secrets.',
    query: pageQuerySchema,
    answer: tokenPageSchema,
    handle: async (call) => replyWith(await ownPlayer(call).tokens().list(call.identity, call.query)),
  }),

  // Before the route with an id, which would take its path too.
  route({
    ...revoking,
    id: 'revokeCurrentToken',
    path: '/v1/me/tokens/current',
    summary: 'Sign out',
    description: 'Revokes the token of this request, whatever its scope, unless it is the last way in.',
    access: 'read',
    forOneMatch: true,
    problems: ['last-token'],
    handle: (call) => revoke(call, call.identity.token),
  }),

  route({
    ...revoking,
    id: 'revokeToken',
    path: '/v1/me/tokens/{id}',
    summary: 'Revoke a token',
    description: 'It stops within 30 seconds, and its sockets close. A `play` token’s webhooks go with it.',
    problems: ['not-found', 'last-token'],
    handle: (call) => revoke(call, call.params.id),
  }),
]
