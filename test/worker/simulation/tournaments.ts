import { expect, vi } from 'vitest'
import { DAY, HOUR, SECOND } from '../../../src/protocol/durations.ts'
import { START } from '../support/objects.ts'
import { wipe } from '../support/wipe.ts'
import { background, PLATFORM_MISHAPS } from './mishaps.ts'
import { ringUntilRest } from './recovery.ts'
import { World } from './world.ts'

const STEPS = 24
const MOST_ROUNDS = 8

class TournamentWorld extends World {
  id = null
  /** The pairings as they were last shown. */
  pairings = []

  get objects() {
    return [this.id, ...this.platform.matches, ...this.players.map(({ id }) => id)]
  }

  get path() {
    return `/v1/tournaments/${this.id}`
  }
}

async function populate(world, players, settings) {
  for (let index = 0; index < players; index++) {
    const { player, token } = await world.must(null, 'POST', '/v1/players', { name: `P${index}` })
    world.players.push({ ...player, token })
  }
  const body = { game: 'kings-corners', title: 'Cup', visibility: 'public', ...settings }
  world.id = (await world.must(world.players[0], 'POST', '/v1/tournaments', body)).id
  for (const player of world.players) await world.must(player, 'POST', `${world.path}/join`)
  await ringUntilRest(world)
}

async function look(world) {
  const { ok, body } = await world.ask(null, 'GET', `${world.path}/pairings?limit=200`)
  if (!ok) return
  const settled = ({ status, winner, ...rest }) => (status === 'finished' ? { ...rest, status, winner } : rest)
  expect(body.items.slice(0, world.pairings.length), 'pairings: none that was shown changes').toMatchObject(
    world.pairings.map(settled),
  )
  world.pairings = body.items
}

const start = (world) => world.ask(world.players[0], 'POST', `${world.path}/start`)
const running = ({ pairings }) => pairings.filter(({ status }) => status === 'active')
const resign = (world, { match, players }) =>
  world.ask(world.player(world.dice.pick(players)), 'POST', `/v1/matches/${match}/resign`)

const ACTIONS = [
  [8, (world) => running(world).length > 0 && world.deliver(() => resign(world, world.dice.pick(running(world))))],
  [1, (world) => world.deliver(() => world.ask(world.dice.pick(world.players), 'POST', `${world.path}/leave`))],
  [2, (world) => world.wait(world.dice.pick([HOUR, HOUR, DAY]))],
]

/** The faults stop, and the players finish what is left. No day passes, so the daily check of matches hides nothing. */
async function finish(world) {
  await world.platform.quiet()
  world.platform.mend()
  world.wait(HOUR)
  await start(world)
  for (const id of world.abandoned) {
    if (id.startsWith('p_')) await world.ask(world.player(id), 'GET', '/v1/me')
    if (id.startsWith('m_')) await world.ask(null, 'GET', `/v1/matches/${id}`)
  }
  for (let round = 0; round < MOST_ROUNDS; round++) {
    for (const id of world.platform.matches) await world.platform.fireTimer(id)
    await ringUntilRest(world)
    await look(world)
    if (running(world).length === 0) return
    for (const pairing of running(world)) await resign(world, pairing)
  }
}

async function check(world) {
  const { status, standings, format } = await world.must(null, 'GET', world.path)
  expect(status, 'stuck: the tournament ends').toBe('finished')
  const { pairings, platform } = world
  const matches = pairings.flatMap(({ match }) => match ?? [])
  expect([...platform.matches].sort(), 'pairings: each has one match, and there is no other').toEqual(matches.sort())
  const pairs = pairings.map(({ players }) => String(players.toSorted()))
  expect(pairs, 'pairings: none is made twice').toEqual([...new Set(pairs)])
  const places = format === 'swiss' ? pairings.flatMap(({ round, players }) => players.map((id) => round + id)) : []
  expect(places, 'pairings: a player has one a round').toEqual([...new Set(places)])

  const earned = []
  for (const { match, players } of pairings) {
    const { winners } = match ? (await world.must(null, 'GET', `/v1/matches/${match}`)).result : { winners: [0] }
    const pointsOf = (seat) => (winners.length === 1 ? 2 * Number(winners[0] === seat) : 1)
    earned.push(...players.map((player, seat) => ({ player, match, points: pointsOf(seat) })))
  }
  for (const { player, points, played, rank } of standings) {
    const own = earned.filter((each) => each.player === player)
    expect([points, played], 'results: each match counts once').toEqual([
      own.reduce((sum, each) => sum + each.points, 0),
      own.filter(({ match }) => match).length,
    ])
    const { items } = await world.must(world.player(player), 'GET', '/v1/me/tournaments')
    expect(items, 'lists: each player’s has the end').toMatchObject([{ status, rank }])
  }
  expect((await world.must(null, 'GET', '/v1/tournaments')).items, 'lists: the public one drops it').toEqual([])
  expect(platform.surprises, 'log: it has no fault but those injected').toEqual([])
  world.count('pairings', pairings.length)
}

async function inWorld(seed, tally, play) {
  const world = new TournamentWorld(`tournament ${seed}`, tally)
  vi.setSystemTime(START)
  await world.platform.install(seed)
  try {
    await play(world)
    await finish(world)
    await check(world)
    return world.story
  } catch (error) {
    error.message = `Seed ${seed}: ${error.message}\n${world.story.join('; ')}`
    throw error
  } finally {
    await world.platform.quiet()
    world.platform.uninstall()
    vi.useRealTimers()
    await wipe()
  }
}

/** Plays a tournament through one seed's faults, on empty storage, and adds what happened to `tally`. Gives the story. */
export function simulateTournament(seed, tally = {}) {
  return inWorld(seed, tally, async (world) => {
    const { dice, platform } = world
    const swiss = { format: 'swiss', rounds: 3, roundSeconds: 3600 }
    const settings = { ...dice.pick([swiss, swiss, { format: 'round-robin' }]), clock: { maxTimeouts: 1 } }
    await populate(world, 3 + dice.below(3), settings)
    for (let step = 0; step < STEPS; step++) {
      if (dice.chance(0.7)) await dice.weighted(PLATFORM_MISHAPS)(world)
      const act = () =>
        world.pairings.length === 0 ? world.deliver(() => start(world)) : dice.weighted(ACTIONS)(world)
      await Promise.all([act(), dice.chance(0.5) && world.ring(world.id), dice.chance(0.3) && background(world)])
      await platform.quiet()
      await background(world)
      await look(world)
      world.wait(dice.below(4 * SECOND))
    }
  })
}

/**
 * Plays a Swiss from its start into its second round, with one fault after `skip` chances of it, and then loses
 * all that the tournament had in memory. Gives whether the fault happened.
 */
export async function crashTournament(fault, skip) {
  const tally = {}
  await inWorld(`${fault} ${skip}`, tally, async (world) => {
    await populate(world, 3, { format: 'swiss' })
    world.platform.light(fault, skip, 1)
    await start(world)
    await look(world)
    for (const pairing of running(world)) await resign(world, pairing)
    for (const id of world.platform.matches) await world.platform.fireTimer(id)
    await world.platform.quiet()
    await world.ring(world.id)
    await world.platform.evict(world.id)
  })
  return fault in tally
}
