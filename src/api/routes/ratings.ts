import { checkMatchRequest, newMatchOf, unknownGame } from '../../match/create.ts'
import type { Identity, Keyed } from '../../objects/caller.ts'
import { ratingsOf } from '../../objects/ids.ts'
import type { Search } from '../../objects/ratings/matchmaker.ts'
import { pageQuerySchema } from '../../protocol/common.ts'
import { DAY, SECOND } from '../../protocol/durations.ts'
import { createMatchBodySchema } from '../../protocol/match-requests.ts'
import type { Match } from '../../protocol/matches.ts'
import {
  findMatchBodySchema,
  leaderboardPageSchema,
  leaderboardQuerySchema,
  ratingHistoryPageSchema,
} from '../../protocol/ratings.ts'
import { accept, notFound, type Outcome, refuseField } from '../../protocol/refusal.ts'
import { digest } from '../../protocol/secrets.ts'
import { type Call, callerOf, ownPlayer } from '../call.ts'
import { payForMatch } from '../door.ts'
import { startHeartbeat } from '../health.ts'
import { findPlayer } from '../player-stubs.ts'
import { type Route, route } from '../route.ts'
import { ACTING, ANSWERS_MATCH } from './match-defaults.ts'
import { replyWithMatch } from './match-replies.ts'

// Whoever waited did not choose when the match would start, so a weekend away must not cost them a turn.
const FOUND_CLOCK = { turnSeconds: DAY / SECOND, bankSeconds: (7 * DAY) / SECOND }

async function findOpponent(call: Call<Identity>, id: string, key: string | null): Promise<Outcome<Keyed<Match>>> {
  const { env, identity } = call
  const game = env.GAMES.find(id)
  if (!game) return unknownGame(env.GAMES, id)
  const body = { game: id, seats: 2, rated: true, options: game.shortOptions, clock: FOUND_CLOCK }
  const plan = checkMatchRequest(game, createMatchBodySchema.parse(body))
  if (!plan.ok) return refuseField('/game', `${game.name} has no short match for two.`)
  await startHeartbeat(call)
  const admitted = await ownPlayer(call).admissions().admitHost(identity, null, false)
  if (!admitted.ok && admitted.code !== 'limit-reached' && admitted.code !== 'rate-limited') return admitted
  const entry: Search['entry'] = admitted.ok
    ? accept({
        profile: admitted.value.profile,
        opening: {
          ...newMatchOf(game, admitted.value.match, plan.value, admitted.value.profile),
          origin: { matchmade: true },
        },
      })
    : admitted
  const caller = { ...callerOf(call), player: identity.player }
  const search = { caller, key: key && digest(`${identity.player}:${key}`), entry }
  const found: Outcome<Keyed<Match>> = await ratingsOf(env, id).find(search)
  if (!admitted.ok || !found.ok) return found
  const [{ answer, replayed }, held] = [found.value, admitted.value.match]
  if (replayed) await ownPlayer(call).admissions().abandon(held)
  else if (answer.id === held) await payForMatch(call, 0, answer, answer.seats.length)
  else await ownPlayer(call).admissions().release(held)
  return found
}

const READING = { tag: 'Ratings', method: 'GET', access: 'read', forOneMatch: true } as const

export const RATING_ROUTES: Route[] = [
  route({
    ...ACTING,
    ...ANSWERS_MATCH,
    tag: 'Ratings',
    id: 'findMatch',
    price: 'seat',
    path: '/v1/matches/find',
    summary: 'Find an opponent',
    description:
      'Seats the caller in a short, rated match for two, with the nearest-rated player who is looking too, or else opens one that waits a week. Asking again gives the same waiting one, and leaving withdraws it. People are not matched with bot accounts, nor across a block.',
    body: findMatchBodySchema,
    bodyExample: { game: 'royal-towers' },
    problems: ['limit-reached'],
    keyed: true,
    handle: async (call) => {
      const found = await findOpponent(call, call.body.game, call.key)
      return replyWithMatch(found.ok ? accept(found.value.answer) : found)
    },
  }),

  route({
    ...READING,
    id: 'listLeaderboard',
    essential: false,
    price: 'list',
    path: '/v1/games/{game}/leaderboard',
    summary: 'List a game’s leaderboard',
    description:
      'Highest first: those whose rating is not provisional, and who have finished a rated match in 90 days.',
    query: leaderboardQuerySchema,
    answer: leaderboardPageSchema,
    problems: ['not-found'],
    handle: async ({ env, params, query }) =>
      env.GAMES.find(params.game)
        ? accept({ answer: await ratingsOf(env, params.game).leaderboard(query) })
        : notFound('game'),
  }),

  route({
    ...READING,
    id: 'listRatingHistory',
    price: 'list',
    path: '/v1/players/{id}/ratings/{game}',
    summary: 'List a player’s past ratings',
    description: 'One for each rated match of this game that they have finished, newest first.',
    query: pageQuerySchema,
    answer: ratingHistoryPageSchema,
    problems: ['not-found'],
    handle: async ({ env, params, query }) => {
      if (!env.GAMES.find(params.game)) return notFound('game')
      if (!(await findPlayer(env, params.id)?.account().describeToOthers())) return notFound('player')
      return accept({ answer: await ratingsOf(env, params.game).history(params.id, query) })
    },
  }),
]
