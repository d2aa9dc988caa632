import type { Env } from '../../objects/env.ts'
import { findPlayer } from '../../objects/ids.ts'
import { pageQuerySchema } from '../../protocol/common.ts'
import {
  blockPageSchema,
  opponentPageSchema,
  opponentsQuerySchema,
  type PublicPlayer,
  publicPlayerSchema,
} from '../../protocol/people.ts'
import { accept, notFound, type Outcome, refuseField } from '../../protocol/refusal.ts'
import { ownPlayer } from '../call.ts'
import { replyWith } from '../reply.ts'
import { type Route, route } from '../route.ts'

async function lookUp(env: Env, id: string): Promise<Outcome<PublicPlayer>> {
  const player = await findPlayer(env, id)?.describeToOthers()
  return player ? accept(player) : notFound('player')
}

const common = { tag: 'Players' } as const

export const PEOPLE_ROUTES: Route[] = [
  route({
    ...common,
    id: 'getPlayer',
    method: 'GET',
    path: '/v1/players/{id}',
    summary: 'Look up a player',
    description: 'Their name, and whether they take invitations.',
    access: 'read',
    forOneMatch: true,
    answer: publicPlayerSchema,
    problems: ['not-found'],
    handle: async ({ env, params }) => replyWith(await lookUp(env, params.id)),
  }),

  route({
    ...common,
    id: 'listOpponents',
    method: 'GET',
    path: '/v1/me/opponents',
    summary: 'List the people whom you have played',
    description: 'With your record against each, latest first. A win is a better rank than theirs.',
    access: 'read',
    query: opponentsQuerySchema,
    answer: opponentPageSchema,
    handle: async (call) => replyWith(await ownPlayer(call).listOpponents(call.identity, call.query)),
  }),

  route({
    ...common,
    id: 'listBlocks',
    method: 'GET',
    path: '/v1/me/blocks',
    summary: 'List the players whom you have blocked',
    description: 'Oldest first.',
    access: 'read',
    query: pageQuerySchema,
    answer: blockPageSchema,
    handle: async (call) => replyWith(await ownPlayer(call).listBlocks(call.identity, call.query)),
  }),

  route({
    ...common,
    id: 'blockPlayer',
    method: 'PUT',
    path: '/v1/me/blocks/{player}',
    summary: 'Block a player',
    description:
      'They can no longer invite you, offer you a rematch, or join a match that you host or organise. Matches and invitations that exist stay as they are. Safe to repeat.',
    access: 'play',
    status: 204,
    problems: ['not-found', 'limit-reached', 'invalid-request'],
    handle: async (call) => {
      if (call.params.player === call.identity.player) return refuseField('/player', 'You cannot block yourself.')
      const other = await lookUp(call.env, call.params.player)
      return other.ok ? replyWith(await ownPlayer(call).block(call.identity, other.value)) : other
    },
  }),

  route({
    ...common,
    id: 'unblockPlayer',
    method: 'DELETE',
    path: '/v1/me/blocks/{player}',
    summary: 'Unblock a player',
    description: 'Safe to repeat.',
    access: 'play',
    status: 204,
    handle: async (call) => replyWith(await ownPlayer(call).unblock(call.identity, call.params.player)),
  }),
]
