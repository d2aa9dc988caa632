import { runDurableObjectAlarm } from 'cloudflare:test'
import { exports } from 'cloudflare:workers'
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { GRACE } from '../../src/objects/match/turn-clock.ts'
import { DAY, HOUR, isoTime, MINUTE, SECOND } from '../../src/protocol/durations.ts'
import { codeOf, nobody, ok, signUp } from '../worker/support/api.ts'
import { breakStorage } from '../worker/support/faults.ts'
import { allEvents, FIXED_DEAL, seated } from '../worker/support/matches.ts'
import { evict, inside, objectOf, passTime, START, stopTheClock, useSettings } from '../worker/support/objects.ts'
import { operator } from '../worker/support/operator.ts'
import { useHeartbeatNow } from '../worker/support/uptime.ts'

stopTheClock()

// The Worker remembers the latest outage, so each test comes after the last.
let start = START
beforeEach(async () => {
  start += 100 * DAY
  vi.setSystemTime(start)
  useHeartbeatNow()
  await inside('uptime', ({ storage }) => storage.deleteAll())
  await evict('uptime')
  await objectOf('uptime').watch(null)
  const log = vi.spyOn(console, 'log').mockImplementation(() => {})
  return () => log.mockRestore()
})

const TURN = 20 * MINUTE

async function timed(length = TURN, clock = {}) {
  const table = await seated({ ...FIXED_DEAL, clock: { turnSeconds: length / SECOND, maxTimeouts: 1, ...clock } })
  return {
    ...table,
    pass: (time) => passTime(time, ['uptime', table.id]),
    /** From the start of the test. */
    deadline: async () => Date.parse((await ok(table.bo.get(table.path))).turn.deadline) - start,
    clockEvents: async () =>
      (await allEvents(table.bo, table.path))
        .map(({ type }) => type)
        .filter((type) => /rescheduled|expired/.test(type)),
  }
}

/** Nothing runs, and no alarm rings. */
const stopFor = (time) => vi.setSystemTime(Date.now() + time)

/** Puts a proxy at PUBLIC_URL, which answers 502 while it is not `isUp`. */
async function proxy(isUp) {
  const door = { isUp }
  await useSettings('uptime', { PUBLIC_URL: 'http://localhost:1' })
  const spy = vi
    .spyOn(globalThis, 'fetch')
    .mockImplementation(async (request) =>
      door.isUp ? exports.default.fetch(request) : new Response(null, { status: 502 }),
    )
  onTestFinished(() => spy.mockRestore())
  return door
}

test('with no outage, a turn ends at its deadline', async () => {
  const { pass, clockEvents } = await timed()
  await pass(TURN + GRACE - 1)
  expect(await clockEvents()).toEqual([])
  await pass(1)
  expect(await clockEvents()).toEqual(['turn.expired'])
})

test('an outage in mid-turn is given back, once, and shows as soon as the match is looked at', async () => {
  const { pass, deadline, clockEvents, id } = await timed()
  await pass(2 * MINUTE)
  stopFor(5 * MINUTE)
  await pass(0)
  expect(await deadline()).toBe(TURN + 5 * MINUTE)
  await evict(id)
  await pass(TURN - 2 * MINUTE)
  expect(await clockEvents()).toEqual(['turn.rescheduled'])
  await pass(GRACE)
  expect(await clockEvents()).toEqual(['turn.rescheduled', 'turn.expired'])
})

test.each([
  [5 * MINUTE, 0],
  [12 * MINUTE, 4 * MINUTE],
])('an outage of %i ms that begins in a vacation gives back only the %i ms after it', async (outage, owed) => {
  const { ada, pass, deadline } = await timed(TURN, { vacationSeconds: HOUR / SECOND })
  await ok(ada.patch('/v1/me', { awayUntil: isoTime(start + 10 * MINUTE) }))
  await pass(2 * MINUTE)
  stopFor(outage)
  await pass(0)
  expect(await deadline()).toBe(TURN + 10 * MINUTE + owed)
})

test('an outage that begins after the deadline saves no turn, though the match’s alarm was late', async () => {
  const { pass, clockEvents } = await timed()
  await passTime(TURN + 2 * MINUTE, ['uptime'])
  stopFor(HOUR)
  await pass(0)
  expect(await clockEvents()).toEqual(['turn.expired'])
})

test('a match that sleeps through two outages, weeks apart, is given both', async () => {
  const { deadline } = await timed(30 * DAY)
  for (const outage of [HOUR, 40 * DAY]) {
    stopFor(outage)
    await passTime(2 * MINUTE, ['uptime'])
  }
  expect(await deadline()).toBe(70 * DAY + HOUR)
})

test('a beat that is a minute late, as Cloudflare’s alarms may be, is no outage', async () => {
  const { pass, deadline } = await timed()
  await pass(2 * MINUTE)
  stopFor(2 * MINUTE)
  await pass(0)
  expect(await deadline()).toBe(TURN)
})

test('a move that is the first thing to happen after nine days is taken, and the next turn is owed nothing', async () => {
  const { ada, path, deadline } = await timed()
  stopFor(9 * DAY)
  const { match } = await ok(ada.post(`${path}/moves`, 'end'))
  expect([match.turn.seat, await deadline()]).toEqual([1, 9 * DAY + TURN])
})

test.each([
  [TURN, MINUTE],
  [20 * SECOND, 20 * SECOND],
])('on one machine, a restart in the last moments of a %i ms turn leaves %i ms', async (length, left) => {
  const { id, pass, deadline } = await timed(length)
  await pass(length - 10 * SECOND)
  await useSettings(id, { SERVING_SINCE: 1 })
  await runDurableObjectAlarm(objectOf('uptime'))
  stopFor(2 * SECOND)
  await useSettings(id, { SERVING_SINCE: Date.now() })
  expect(await deadline()).toBe(Date.now() - start + left)
})

test.each([750, 3000])(
  'a server that is busy for %i ms at a deadline takes a waiting move, and gives no time',
  async (lag) => {
    const [moved, silent] = [await timed(), await timed()]
    await passTime(TURN - 1, ['uptime', moved.id, silent.id])
    stopFor(lag)
    await passTime(0, [moved.id, silent.id])
    await ok(moved.ada.post(`${moved.path}/moves`, 'end'))
    await silent.pass(GRACE)
    expect([await moved.clockEvents(), await silent.clockEvents()]).toEqual([[], ['turn.expired']])
  },
)

test('a move that storage refused just before the deadline leaves a minute', async () => {
  const { ada, id, path, pass, clockEvents } = await timed()
  await pass(TURN - 10 * SECOND)
  const mend = await breakStorage(id, 'database or disk is full: SQLITE_FULL', /INSERT INTO state/)
  expect(await codeOf(ada.post(`${path}/moves`, 'end'))).toBe('unavailable')
  mend()
  await pass(MINUTE + 10 * SECOND)
  expect(await clockEvents()).toEqual(['turn.rescheduled'])
  await pass(MINUTE)
  expect(await clockEvents()).toEqual(['turn.rescheduled', 'turn.expired'])
})

test('while the front door is shut the alarms ring, but the clock stands', async () => {
  const door = await proxy(true)
  const { pass, deadline, clockEvents } = await timed()
  await pass(5 * MINUTE)
  door.isUp = false
  await pass(HOUR)
  expect(await clockEvents()).toEqual([])
  door.isUp = true
  await runDurableObjectAlarm(objectOf('uptime'))
  expect(await deadline()).toBe(TURN + HOUR)
})

test('the operator’s pause stops every clock, but no move, and everyone can see it', async () => {
  const [waiting, moving] = [await timed(), await timed()]
  const pass = (time) => passTime(time, ['uptime', waiting.id, moving.id])
  const paused = async () => (await ok(nobody.get('/v1/server'))).paused
  await pass(90 * SECOND)
  expect(await paused()).toBeNull()
  await ok(operator.put('/v1/admin/pause', { message: 'Closed' }))
  await pass(HOUR / 2)
  await ok(operator.put('/v1/admin/pause', { message: 'Back soon' }))
  expect(await paused()).toEqual({ since: isoTime(start + 90 * SECOND), message: 'Back soon' })
  await ok(moving.ada.post(`${moving.path}/moves`, 'end'))
  await pass(HOUR / 2)
  for (let repeat = 0; repeat < 2; repeat++) await ok(operator.delete('/v1/admin/pause'))
  expect([await paused(), await waiting.deadline(), await moving.deadline()]).toEqual([
    null,
    TURN + HOUR,
    90 * SECOND + HOUR + TURN,
  ])
  expect((await ok(operator.get('/v1/admin/log'))).items.map(({ action }) => action)).toEqual([
    'resumed',
    'paused',
    'paused',
  ])
})

test('a front door that has never answered stops no clock', async () => {
  await proxy(false)
  const { pass, clockEvents } = await timed()
  await pass(TURN + GRACE)
  expect(await clockEvents()).toEqual(['turn.expired'])
})

test('a new PUBLIC_URL that has never answered stops no clock, though the old one did answer', async () => {
  const door = await proxy(true)
  const { pass, clockEvents } = await timed()
  await pass(2 * MINUTE)
  await useSettings('uptime', { PUBLIC_URL: 'http://localhost:2' })
  door.isUp = false
  await pass(TURN)
  expect(await clockEvents()).toEqual(['turn.expired'])
})

test('before the server kept track, only a turn that would be lost starts afresh', async () => {
  const [lost, safe] = [await timed(), await timed(DAY)]
  await inside('uptime', ({ storage }) => storage.deleteAll())
  await evict('uptime')
  stopFor(HOUR)
  expect([await lost.deadline(), await safe.deadline()]).toEqual([HOUR + TURN, DAY])
})

test('a clock of under twelve hours has no vacation unless it is given one', async () => {
  const ada = await signUp()
  const vacationOf = async (clock) =>
    (await ok(ada.post('/v1/matches', { ...FIXED_DEAL, clock }))).clock.vacationSeconds
  const clocks = [{ turnSeconds: 43_199 }, { turnSeconds: 43_200 }, { turnSeconds: 300, vacationSeconds: 60 }]
  expect(await Promise.all(clocks.map(vacationOf))).toEqual([0, 14 * 86_400, 60])
})
