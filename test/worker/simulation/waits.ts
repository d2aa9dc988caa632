import { expect } from 'vitest'
import { isOver, seatOf } from '../../../src/match/state.ts'
import { isAwaitingMove } from '../../../src/match/turns.ts'
import { GAMES } from '../../games/catalogues.ts'
import { isCutOff, someDevice, someMatchOf } from './devices.ts'

const SECONDS = 30

const LAST_LISTED = `SELECT change FROM open_matches UNION ALL SELECT change FROM past_matches WHERE json IS NOT NULL
                     ORDER BY 1 DESC`

const stored = (world, { id }) => world.platform.stateOf(id)

/** Each kind of wait: what it asks, whether storage has what it waits for, and whether an answer does. */
function forTurn(world, device, match) {
  return {
    path: `/v1/matches/${match.id}?wait=${SECONDS}`,
    isDue: () =>
      stored(world, match).then(
        (state) => isOver(state) || isAwaitingMove(GAMES.of(state), state, seatOf(state, device.id)),
      ),
    hasNews: (view) => isOver(view) || view.you?.legalMoves.length > 0,
  }
}

async function forEvent(world, _, match) {
  const after = (await stored(world, match)).lastEvent
  return {
    path: `/v1/matches/${match.id}/events?after=${after}&wait=${SECONDS}`,
    isDue: () => stored(world, match).then((state) => isOver(state) || state.lastEvent > after),
    hasNews: async ({ items }) => items[0]?.seq === after + 1 || isOver(await stored(world, match)),
  }
}

async function forInbox(world, device) {
  const lastListed = async () => (await world.platform.read(device.id, LAST_LISTED))[0]?.change ?? 0
  const since = await lastListed()
  return {
    path: `/v1/me/matches?since=${since}&wait=${SECONDS}`,
    isDue: async () => (await lastListed()) > since,
    hasNews: ({ items }) => items.length > 0,
  }
}

/** The request is left open while the steps go on. */
export async function startWait(world) {
  const device = someDevice(world)
  const match = someMatchOf(world, device)
  const kind = match ? world.dice.pick([forTurn, forTurn, forEvent, forInbox]) : forInbox
  const wait = { device, ...(await kind(world, device, match)) }
  world.waits.add(wait)
  wait.done = world.ask(device, 'GET', wait.path).then((answer) => {
    wait.answer = answer
  })
}

export const WAITING = [[4, startWait]]

export async function runOutWaits(world) {
  for (const wait of world.waits) wait.isOutOfTime = true
  world.platform.tickIntervals(SECONDS)
  await Promise.all([...world.waits].map(({ done }) => done))
}

/** Checked after every step, since a later change would wake a wait that had been missed. */
export async function checkWaits(world) {
  for (const wait of world.waits) {
    const { device, path, answer } = wait
    if (!answer) {
      expect(await wait.isDue(), `waits: none sleeps through what it waits for, at ${path}`).toBe(false)
      wait.outlivedToken = device.isRevoked
      continue
    }
    world.waits.delete(wait)
    world.count(answer.ok ? `waits ${wait.isOutOfTime ? 'run out' : 'answered'}` : 'waits refused')
    if (wait.outlivedToken) expect(answer.ok, `revocation: a wait that outlives its token is refused`).toBe(false)
    // For a few seconds the Worker may trust a token that the match has revoked, which ends a wait with no news.
    if (isCutOff(device)) continue
    expect(answer.status, 'waits: a good token is not refused').not.toBe(401)
    if (answer.ok && !wait.isOutOfTime)
      expect(await wait.hasNews(answer.body), `waits: none ends early, at ${path}`).toBe(true)
  }
}
