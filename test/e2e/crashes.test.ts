import { setTimeout as pause } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { runtimeOf } from '../../scripts/bench/processes.ts'
import { seededRandom } from '../../src/bots/random.ts'
import { ConnectionError, Postcard } from '../../src/client/index.ts'
import { serve } from './support/server.ts'

const ROUNDS = Number(process.env.CRASH_ROUNDS ?? 3)
const TABLES = 8
const SETTINGS = { game: 'kings-corners', options: { target: 500, maxDeals: 200 }, clock: { turnSeconds: null } }

test(`after ${ROUNDS} rounds of kill -9 under load, every answered move is there, once`, {
  timeout: 30_000 * ROUNDS,
}, async () => {
  const flags = ['--no-rate-limits']
  let server = await serve({ flags })
  const { url, port, data } = server
  let [isLoaded, cutOff, requestsPlayed] = [true, 0, 0]

  // A request that a crash cuts off is repeated as it was, key and all, until the server is back.
  async function stubbornFetch(address, init) {
    for (let tries = 0; tries < 2000; tries++) {
      try {
        const response = await fetch(address, init)
        return new Response(await response.text(), response)
      } catch {
        cutOff += Number(tries === 0 && address.endsWith('/moves'))
        await pause(20)
      }
    }
    throw new ConnectionError('The server did not come back.')
  }

  async function playUnderFire() {
    const anonymous = new Postcard({ url, retries: 0, timeout: 60_000, fetch: stubbornFetch })
    const players = await Promise.all(
      ['Ada', 'Bo'].map(async (name) => anonymous.withToken((await anonymous.signUp(name)).token)),
    )
    const { id, invite } = await players[0].matches.create(SETTINGS)
    const answered = []
    for (let match = await players[1].matches.join(id, { invite: invite.code }); isLoaded && match.turn; ) {
      const { matches } = players[match.turn.seat]
      if (match.you.seat !== match.turn.seat) match = await matches.get(id)
      const played = await matches.play(match, [match.you.legalMoves[0].move])
      answered.push(...played.events.filter(({ type }) => type === 'move.made'))
      match = played.match
      requestsPlayed += 1
    }
    return { id, players, answered }
  }

  const tables = Promise.all(Array.from({ length: TABLES }, playUnderFire))
  const random = seededRandom('crashes')
  for (let round = 0; round < ROUNDS; round++) {
    // On a busy machine, a fixed time could be over before play has begun.
    await expect.poll(() => requestsPlayed, { timeout: 25_000 }).toBeGreaterThan(requestsPlayed + TABLES)
    await pause(200 + random(400))
    process.kill(runtimeOf(server.child.pid), 'SIGKILL')
    await server.exit
    server = await serve({ flags, port, data })
  }
  isLoaded = false

  let moves = 0
  for (const { id, players, answered } of await tables) {
    const stored = (await players[0].matches.events(id).all()).filter(({ type }) => type === 'move.made')
    expect(stored).toEqual(answered)
    moves += stored.length
    const { turn } = await players[0].matches.get(id)
    for (const player of players)
      await expect.poll(async () => (await player.inbox().all())[0]?.turn, { timeout: 20_000 }).toEqual(turn)
  }
  expect([moves > 0, cutOff > 0]).toEqual([true, true])
  console.log(`${moves} answered moves are all there; ${cutOff} were cut off by a crash and sent again.`)
})
