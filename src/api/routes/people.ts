import type { Env } from '../../objects/env.ts'
import { operatorObject, ratingsOf } from '../../objects/ids.ts'
import { pageQuerySchema } from '../../protocol/common.ts'
import { SUSPENDED_NAME } from '../../protocol/names.ts'
import { botsQuerySchema } from '../../protocol/operator.ts'
import {
  blockPageSchema,
  botPageSchema,
  opponentPageSchema,
  opponentsQuerySchema,
  type PublicPlayer,
  type RatedPlayer,
  ratedPlayerSchema,
} from '../../protocol/people.ts'
import { accept, notFound, type Outcome, refuseField } from '../../protocol/refusal.ts'
import { ownPlayer } from '../call.ts'
import { findPlayer } from '../player-stubs.ts'
import { replyWith } from '../reply.ts'
import { type Route, route } from '../route.ts'

async function lookUp(env: Env, id: string): Promise<Outcome<PublicPlayer>> {
  const player = await findPlayer(env, id)?.account().describeToOthers()
  return player ? accept(player) : notFound('player')
}

async function lookUpWithRatings(env: Env, id: string): Promise<Outcome<RatedPlayer>> {
  const page = await findPlayer(env, id)?.page()
  if (!page) return notFound('player')
  const { games, ...player } = page
  const ratings = await Promise.all(games.map(async (game) => [game, await ratingsOf(env, game).ratingOf(id)] as const))
  return accept({
    ...player,
    ratings: Object.fromEntries(ratings.flatMap(([game, rating]) => (rating ? [[game, rating]] : []))),
  })
}

const common = { tag: 'Players' } as const

export const PEOPLE_ROUTES: Route[] = [
  route({
    ...common,
    id: 'getPlayer',
    price: 'list',
    method: 'GET',
    path: '/v1/players/{id}',
    summary: 'Look up a player',
    description: 'Their name, ratings and reliability, and whether they take invitations.',
    access: 'read',
    forOneMatch: true,
    answer: ratedPlayerSchema,
    problems: ['not-found'],
    handle: async ({ env, params }) => replyWith(await lookUpWithRatings(env, params.id)),
  }),

  route({
    ...common,
    id: 'listBots',
    method: 'GET',
    path: '/v1/bots',
    summary: 'List the bot accounts that you can challenge',
    description: 'Those that take invitations and were seen in the last week, newest first.',
    access: 'read',
    price: 'list',
    essential: false,
    forOneMatch: true,
    query: botsQuerySchema,
    answer: botPageSchema,
    handle: async (call) => {
      const viewer = { id: call.identity.player, blocked: (await ownPlayer(call).checkIn())?.blocked ?? [] }
      return accept({ answer: await operatorObject(call.env).listBots(call.query, viewer) })
    },
  }),
  route({
    ...common,
    id: 'listOpponents',
    method: 'GET',
    path: '/v1/me/opponents',
    summary: 'List the people whom you have played',
    description:
      'With your record against each, latest first. A win is a better rank than theirs. Matches with a fixed deal do not count.',
    access: 'read',
    query: opponentsQuerySchema,
    answer: opponentPageSchema,
    handle: async (call) => replyWith(await ownPlayer(call).people().listOpponents(call.identity, call.query)),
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
    async handle(call) {
      const page = await ownPlayer(call).people().listBlocks(call.identity, call.query)
      if (!page.ok || page.value.items.length === 0) return replyWith(page)
      const { items, next } = page.value
      const suspended = await operatorObject(call.env).suspendedAmong(items.map(({ player }) => player))
      const shown = items.map((block) =>
        suspended.includes(block.player) ? { ...block, name: SUSPENDED_NAME } : block,
      )
      return replyWith(accept({ items: shown, next }))
    },
  }),

  route({
    ...common,
    id: 'blockPlayer',
    essential: true,
    method: 'PUT',
    path: '/v1/me/blocks/{player}',
    summary: 'Block a player',
    description:
      'Ends all contact, and does not tell them. Their chat is hidden from you, their invitations are declined, and neither of you can invite the other, join a match that the other hosts, or see the other’s tables in the lobby. Running matches go on. Safe to repeat.',
    access: 'play',
    status: 204,
    problems: ['not-found', 'limit-reached', 'invalid-request'],
    handle: async (call) => {
      if (call.params.player === call.identity.player) return refuseField('/player', 'You cannot block yourself.')
      const other = await lookUp(call.env, call.params.player)
      return other.ok ? replyWith(await ownPlayer(call).people().block(call.identity, other.value)) : other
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
    handle: async (call) => replyWith(await ownPlayer(call).people().unblock(call.identity, call.params.player)),
  }),
]
