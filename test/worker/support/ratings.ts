import { runInDurableObject } from 'cloudflare:test'
import { env } from 'cloudflare:workers'
import { MINUTE } from '../../../src/protocol/durations.ts'
import { ok } from './api.ts'
import { seated } from './matches.ts'
import { evict, objectOf, passTime } from './objects.ts'

export const GAME = 'kings-corners'
export const RATED = { game: GAME, rated: true, options: { maxDeals: 1 } }

export const ratings = () => env.RATINGS.getByName(GAME)
export const pageOf = (viewer, { id } = viewer) => ok(viewer.get(`/v1/players/${id}`))
export const ratingOf = async (player) => (await pageOf(player)).ratings[GAME]

/** Tests of one file share their storage. */
export async function forgetRatings() {
  await runInDurableObject(ratings(), (_, { storage }) => storage.deleteAll())
  await evict(GAME)
}

/** Plays a rated match that the others resign, last first. Gives its changes. */
export async function win(...players) {
  const { id, path } = await seated({ ...RATED, seats: players.length }, players)
  for (const loser of players.slice(1).reverse()) await ok(loser.post(`${path}/resign`))
  await passTime(MINUTE, [id])
  return (await ok(players[0].get(path))).ratingChanges
}

/** Counts wins over strangers, without the matches. */
export async function beatStrangers(player, count) {
  const profile = await objectOf(player.id).enrol(GAME)
  for (let won = 0; won < count; won++) {
    const loser = { player: crypto.randomUUID(), rank: 2, profile: null }
    await ratings().count(crypto.randomUUID(), [{ player: player.id, rank: 1, profile }, loser])
  }
}
