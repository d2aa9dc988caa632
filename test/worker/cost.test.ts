import { expect, onTestFinished, test, vi } from 'vitest'
import { DAY, HOUR } from '../../src/protocol/durations.ts'
import { eventually, nobody, ok, pause, signUp } from './support/api.ts'
import { watchCalls } from './support/faults.ts'
import { FIXED_DEAL, keenMove, seated } from './support/matches.ts'
import { alarmOf, evict, inside, passTime, rows, stopTheClock } from './support/objects.ts'
import { subscribed } from './support/push.ts'
import { newReceiver } from './support/receiver.ts'
import { connect, listening } from './support/sockets.ts'
import { meterRows } from './support/sql-meter.ts'

stopTheClock()

const CALLS = {
  MatchObject: ['wakeForMove', 'move', 'view', 'events', 'positions', 'fetch', 'alarm'],
  PlayerObject: ['identify', 'receive', 'checkIn', 'listInbox', 'noteSocket', 'fetch', 'alarm'],
  UptimeObject: ['paused'],
}

/** Counts as Cloudflare bills: the rows that SQLite reports, each setAlarm, and each call of an object. */
async function startMeter(id) {
  const prototypes = []
  await inside(id, ({ storage }) => void prototypes.push(Object.getPrototypeOf(storage)))
  const metered = await meterRows(id)
  const alarms = vi.spyOn(prototypes[0], 'setAlarm')
  onTestFinished(() => alarms.mockRestore())
  const calls = Object.entries(CALLS).flatMap(([name, methods]) => methods.map((method) => watchCalls(name, method)))
  // A call through what an earlier one returned is part of that request.
  const followUps = watchCalls('WokenMatch', 'move')
  return () => ({
    rows: metered.written + alarms.mock.calls.length,
    requests: calls.flatMap((spy) => spy.mock.calls).length - followUps.mock.calls.length,
  })
}

/** The cost of Ada's second turn, hours after the last, up to the time when all is quiet again. */
async function costOfATurn(webhook = null, since = 5 * HOUR) {
  const { ada, bo, id, path } = await seated({ ...FIXED_DEAL, clock: { turnSeconds: since > DAY ? null : 259_200 } })
  const objects = [id, ada.id, bo.id]
  for (const player of [ada, bo]) await ok(player.post(`${path}/moves`, 'end'))
  await passTime(HOUR, objects)
  if (webhook) {
    const made = await ok(bo.post('/v1/webhooks', { url: newReceiver().url, match: webhook === 'seat' ? id : null }))
    await ok(bo.post(`/v1/webhooks/${made.id}/test`))
  }
  await passTime(since, objects)
  for (const object of objects) await evict(object)
  const cost = await startMeter(id)
  await ok(ada.post(`${path}/moves`, 'play 7H N, end', { 'idempotency-key': 'turn-3' }))
  // The timer that gathers updates runs on the real clock.
  await pause(500)
  await passTime(HOUR, objects)
  const total = cost()
  vi.restoreAllMocks()
  return total
}

test('a turn, hours after the last, writes 8 rows in 4 object requests, alarms and inboxes included', async () => {
  expect(await costOfATurn()).toEqual({ rows: 8, requests: 4 })
})

test('a turn at the web table, with push on, writes 11 rows in 12 object requests', async () => {
  const { ada, bo, id, path } = await seated(FIXED_DEAL)
  const objects = [id, ada.id, bo.id]
  const phone = await subscribed(bo)
  /** What test/browser/requests.test.ts sees the page ask of the objects. */
  async function visit(player, moves) {
    await passTime(HOUR, objects)
    const cost = await startMeter(id)
    await ok(player.get(path))
    for (const read of ['/v1/me/matches', `${path}/positions`]) await ok(player.get(read))
    await ok(nobody.get('/v1/server'))
    for (const socket of [`${path}/socket`, '/v1/me/socket']) await connect(player, socket)
    await ok(player.post(`${path}/moves`, moves, { 'idempotency-key': crypto.randomUUID() }))
    await eventually(async () =>
      expect(await rows(id, "SELECT debts ->> 'dueAt' AS at FROM state")).toEqual([{ at: null }]),
    )
    await passTime(HOUR, objects)
    return cost()
  }
  await visit(ada, 'end')
  vi.restoreAllMocks()
  await visit(bo, 'end')
  vi.restoreAllMocks()
  expect(await visit(ada, 'play 7H N, end')).toEqual({ rows: 11, requests: 12 })
  expect(await phone.pushes()).toHaveLength(2)
})

test.each([
  ['seat', 5],
  ['player', 6],
])('a %s’s webhook adds %i rows, the pruning of an old delivery included', async (kind, rows) => {
  const bare = await costOfATurn(null, 31 * DAY)
  expect((await costOfATurn(kind, 31 * DAY)).rows - bare.rows).toBe(rows)
})

test('a new player stores at most 48 KB', async () => {
  const ada = await signUp('Ada')
  await ok(ada.get('/v1/me/matches'))
  await passTime(HOUR, [ada.id])
  expect(await inside(ada.id, ({ storage }) => storage.sql.databaseSize)).toBeLessThanOrEqual(48 * 1024)
})

test('a match with no clock has no alarm left, once the inboxes have heard of a turn', async () => {
  const { ada, id, path } = await seated({ ...FIXED_DEAL, clock: { turnSeconds: null } })
  await passTime(HOUR, [id])
  const heard = watchCalls('PlayerObject', 'receive')
  await ok(ada.post(`${path}/moves`, 'end'))
  await eventually(async () => expect([heard.mock.calls.length, await alarmOf(id)]).toEqual([2, null]))
})

test('a match that waits, with a wait open, writes nothing and is not called', async () => {
  const { ada, bo, id, path } = await seated()
  await passTime(HOUR, [id])
  const waiting = bo.get(`${path}?wait=60`)
  await listening(id, 1)
  await evict(id)
  const cost = await startMeter(id)
  await passTime(DAY, [id, ada.id, bo.id])
  expect(cost()).toEqual({ rows: 0, requests: 0 })
  await ok(ada.post(`${path}/resign`))
  await ok(waiting)
})

test.each([
  { game: 'kings-corners', options: { target: 500 } },
  { game: 'royal-towers', options: { maxTurns: 2000 } },
])('a move of $game stores at most 600 bytes, with its events and its key', async (settings) => {
  const { players, id, path } = await seated({ ...settings, practice: { seed: 'storage' } })
  const size = () => inside(id, ({ storage }) => storage.sql.databaseSize)
  const [before, count] = [await size(), 300]
  for (let move = 0, seat = 0; move < count; move++) {
    let match = await ok(players[seat].get(path))
    seat = match.turn.seat
    if (match.you.seat !== seat) match = await ok(players[seat].get(path))
    // Nobody builds, so that a match of towers lasts.
    match.you.legalMoves = match.you.legalMoves.filter(({ move }) => move.type !== 'build')
    await ok(players[seat].post(`${path}/moves`, keenMove(match), { 'idempotency-key': crypto.randomUUID() }))
  }
  expect(((await size()) - before) / count).toBeLessThanOrEqual(600)
})
