import { expect } from 'vitest'

const GAME = 'kings-corners'
const post = (world, player, path, body, key) => world.deliver(() => world.ask(player, 'POST', path, body, key))
const activeViews = (world) => [...world.views.values()].filter(({ status }) => status === 'active')
const playersIn = (world, { seats }) => seats.flatMap(({ player }) => world.player(player) ?? [])

function find(world, player = world.dice.pick(world.players)) {
  return post(world, player, '/v1/matches/find', { game: GAME }, world.newKey())
}

/** Two look for an opponent at once. */
export function findTwice(world) {
  const first = world.dice.pick(world.players)
  const second = world.dice.pick(world.players.filter((player) => player !== first))
  return Promise.all([find(world, first), find(world, second)])
}

/** The counting of a result is a few calls in a long day, so a fault is aimed at them. */
async function resignRated(world) {
  const { dice, platform } = world
  const match = dice.pick(activeViews(world).filter(({ rated }) => rated))
  const player = match && dice.pick(playersIn(world, match))
  if (!player) return findTwice(world)
  await post(world, player, `/v1/matches/${match.id}/resign`)
  if (dice.chance(0.4)) platform.light('call’s answer lost', 0, 1, 'count')
  else
    platform.light(dice.pick(['call lost', 'call’s answer lost', 'write refused']), dice.below(6), dice.pick([1, 2, 4]))
  await platform.fireTimer(match.id)
}

function extend(world) {
  const match = world.dice.pick(activeViews(world))
  const player = match && world.dice.pick(playersIn(world, match))
  return player && post(world, player, `/v1/matches/${match.id}/extend`, { seconds: 600 }, world.newKey())
}

export const RATING = [
  [1, find],
  [4, resignRated],
  [1, extend],
]

export async function checkRatings(world, matches) {
  const finished = matches.filter(({ rated, status }) => rated && status === 'finished')
  expect(
    finished.filter(({ ratingChanges }) => !ratingChanges).map(({ id }) => id),
    'ratings: every result is counted',
  ).toEqual([])
  for (const player of world.players) {
    const changes = finished.flatMap(
      ({ seats, ratingChanges }) => ratingChanges[seats.findIndex((seat) => seat.player === player.id)] ?? [],
    )
    const { ratings } = await world.must(player, 'GET', `/v1/players/${player.id}`)
    const { rating = 1500, played = 0 } = ratings[GAME] ?? {}
    expect({ rating, played }, 'ratings: a rating is the sum of its matches, each once').toEqual({
      rating: changes.reduce((sum, { before, after }) => sum + after - before, 1500),
      played: changes.length,
    })
  }
  world.count('rated results checked', finished.length)
}
