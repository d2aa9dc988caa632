import { unknownGame } from '../../match/create.ts'
import type { Identity } from '../../objects/caller.ts'
import { findTournament, publicTournaments, tournamentAt } from '../../objects/ids.ts'
import type { TournamentObject } from '../../objects/tournament/tournament-object.ts'
import { LIMITS } from '../../protocol/limits.ts'
import { inviteQuerySchema } from '../../protocol/match-requests.ts'
import { accept, notFound, type Outcome } from '../../protocol/refusal.ts'
import {
  createTournamentBodySchema,
  joinTournamentBodySchema,
  listedTournamentPageSchema,
  ownTournamentPageSchema,
  pairingPageSchema,
  pairingsQuerySchema,
  type Tournament,
  tournamentSchema,
  tournamentsQuerySchema,
} from '../../protocol/tournaments.ts'
import { checkPlan } from '../../tournaments/create.ts'
import { type CallWithId, callerOf, ownPlayer } from '../call.ts'
import { startHeartbeat } from '../health.ts'
import { playerAt } from '../player-stubs.ts'
import { type Reply, replyWith } from '../reply.ts'
import { type Route, route } from '../route.ts'

const LOOKING = { tag: 'Tournaments', method: 'GET', access: 'open', price: 'list' } as const
const ACTING = { tag: 'Tournaments', method: 'POST', access: 'play', price: 'seat' } as const

/** Calls the tournament that the path names. */
async function ask<Value>(
  { env, params }: CallWithId,
  work: (tournament: DurableObjectStub<TournamentObject>) => Promise<Outcome<Value>>,
): Promise<Outcome<Reply<Value>>> {
  const tournament = findTournament(env, params.id)
  return tournament ? replyWith(await work(tournament)) : notFound('tournament')
}

function join(call: CallWithId<Identity>, invite: string | undefined): Promise<Outcome<Reply<Tournament>>> {
  return ask<Tournament>(call, async (tournament) => {
    const profile = await ownPlayer(call).tournaments().admitMember(call.identity, call.params.id)
    if (!profile.ok) return profile
    const joined = await tournament.join(callerOf(call, invite), profile.value)
    if (!joined.ok) await ownPlayer(call).tournaments().release(call.params.id)
    return joined
  })
}

export const TOURNAMENT_ROUTES: Route[] = [
  route({
    ...ACTING,
    id: 'createTournament',
    path: '/v1/tournaments',
    summary: 'Create a tournament',
    description:
      'The caller organises it, and plays only after joining it too. Its matches have two seats, and `options` are laid over the game’s `shortOptions`.',
    body: createTournamentBodySchema,
    bodyExample: { game: 'kings-corners', title: 'Winter cup', format: 'swiss' },
    status: 201,
    answer: tournamentSchema,
    keyed: true,
    located: true,
    problems: ['limit-reached', 'idempotency-key-reused'],
    handle: async (call) => {
      const { env, identity, body, key } = call
      const game = env.GAMES.find(body.game)
      const plan = game ? checkPlan(game, body) : unknownGame(env.GAMES, body.game)
      if (!plan.ok) return plan
      await startHeartbeat(call)
      const admitted = await ownPlayer(call).tournaments().admitOrganiser(identity, key, plan.value)
      if (!admitted.ok) return admitted
      const { id, profile } = admitted.value
      const { answer, replayed } = await tournamentAt(env, id).create(id, plan.value, profile, callerOf(call))
      return accept({ answer, replayed, location: `/v1/tournaments/${id}` })
    },
  }),

  route({
    ...LOOKING,
    id: 'listTournaments',
    path: '/v1/tournaments',
    summary: 'List the public tournaments',
    description:
      'Those that are not over, the newest first. With a token, it leaves out those whose organiser you have blocked, or who has blocked you.',
    query: tournamentsQuerySchema,
    answer: listedTournamentPageSchema,
    handle: async ({ env, identity, query, overShare }) => {
      if (overShare) return overShare
      const viewer = identity && (await playerAt(env, identity.player).checkIn())
      return accept({ answer: await publicTournaments(env).list(query, viewer) })
    },
  }),

  route({
    ...LOOKING,
    id: 'listOwnTournaments',
    access: 'read',
    path: '/v1/me/tournaments',
    summary: 'List your tournaments',
    description: 'Those that you play or organise. Unfinished ones come first, and the newest first.',
    query: tournamentsQuerySchema,
    answer: ownTournamentPageSchema,
    handle: async (call) => replyWith(await ownPlayer(call).tournaments().list(call.identity, call.query)),
  }),

  route({
    ...LOOKING,
    id: 'getTournament',
    path: '/v1/tournaments/{id}',
    summary: 'Get a tournament, with its standings',
    description: 'A private one is shown to its organiser, its players, and whoever has its invite code.',
    query: inviteQuerySchema,
    answer: tournamentSchema,
    conditional: true,
    forOneMatch: false,
    problems: ['not-found', 'insufficient-scope'],
    handle: (call) => ask<Tournament>(call, (tournament) => tournament.view(callerOf(call, call.query.invite))),
  }),

  route({
    ...LOOKING,
    id: 'listPairings',
    path: '/v1/tournaments/{id}/pairings',
    summary: 'List a tournament’s pairings',
    description:
      'By round. Whoever sees the tournament may watch each match, with their token or with the tournament’s invite code.',
    query: pairingsQuerySchema,
    answer: pairingPageSchema,
    conditional: true,
    forOneMatch: false,
    problems: ['not-found', 'insufficient-scope'],
    handle: (call) => ask(call, (tournament) => tournament.pairings(callerOf(call, call.query.invite), call.query)),
  }),

  route({
    ...ACTING,
    id: 'joinTournament',
    path: '/v1/tournaments/{id}/join',
    summary: 'Join a tournament',
    description: `Your matches in it then start by themselves. A private one takes its invite code. A player has a part in at most ${LIMITS.unfinishedTournaments} that are not over. Safe to repeat.`,
    body: joinTournamentBodySchema,
    bodyExample: { invite: 'q3Zk8sJ1xT0aWm5c' },
    answer: tournamentSchema,
    problems: ['not-found', 'not-invitable', 'match-full', 'match-not-waiting', 'limit-reached'],
    handle: (call) => join(call, call.body.invite),
  }),

  route({
    ...ACTING,
    id: 'leaveTournament',
    price: 'move',
    essential: true,
    path: '/v1/tournaments/{id}/leave',
    summary: 'Leave a tournament',
    description:
      'After the start it withdraws you for good: your running matches are resigned, and your results stay. Safe to repeat.',
    status: 204,
    problems: ['not-found', 'not-seated'],
    handle: (call) => ask<null>(call, (tournament) => tournament.leave(call.identity.player)),
  }),

  route({
    ...ACTING,
    id: 'startTournament',
    path: '/v1/tournaments/{id}/start',
    summary: 'Start a tournament',
    description:
      'For the organiser. It pairs the first round, whose matches are made within seconds. If there are too few players for `rounds`, they are cut, and `roundsCutFrom` says so. Safe to repeat.',
    answer: tournamentSchema,
    problems: ['not-found', 'not-host', 'match-not-waiting', 'match-not-full'],
    handle: (call) => ask<Tournament>(call, (tournament) => tournament.start(callerOf(call))),
  }),

  route({
    ...ACTING,
    id: 'cancelTournament',
    price: 'move',
    essential: true,
    path: '/v1/tournaments/{id}/cancel',
    summary: 'Cancel a tournament',
    description: 'For the organiser, before the start. Safe to repeat.',
    answer: tournamentSchema,
    problems: ['not-found', 'not-host', 'match-not-waiting'],
    handle: (call) => ask<Tournament>(call, (tournament) => tournament.cancel(callerOf(call))),
  }),

  route({
    ...ACTING,
    id: 'withdrawPlayer',
    price: 'move',
    essential: true,
    method: 'DELETE',
    path: '/v1/tournaments/{id}/players/{player}',
    summary: 'Withdraw a player',
    description:
      'For the organiser. Before the start it also bars the player, and changes the invite code. After it, their running matches are resigned, and their results stay. Safe to repeat.',
    answer: tournamentSchema,
    problems: ['not-found', 'not-host'],
    handle: (call) => ask<Tournament>(call, (tournament) => tournament.takeOut(callerOf(call), call.params.player)),
  }),
]
