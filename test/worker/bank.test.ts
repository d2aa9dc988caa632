import { expect, onTestFinished, test, vi } from 'vitest'
import { DAY, HOUR, isoTime, MINUTE, SECOND } from '../../src/protocol/durations.ts'
import { UptimeObject } from '../../src/worker.ts'
import { codeOf, ok, signUp } from './support/api.ts'
import { allEvents, create, FIXED_DEAL, seated } from './support/matches.ts'
import { passTime, START, stopTheClock } from './support/objects.ts'

stopTheClock()

const hours = (count) => (count * HOUR) / SECOND

/** A day a turn, and two in the bank. */
async function banked(settings = {}) {
  const table = await seated({ ...FIXED_DEAL, clock: { turnSeconds: hours(24), bankSeconds: hours(48) }, ...settings })
  const { id, path, ada } = table
  return {
    ...table,
    pass: (count) => passTime(count * HOUR, [id]),
    end: (player) => ok(player.post(`${path}/moves`, 'end')),
    extend: (player, seconds, key) => player.post(`${path}/extend`, { seconds }, key && { 'idempotency-key': key }),
    /** In hours: the deadline from the start of the test, and each seat's bank. */
    clock: async () => {
      const { turn, seats } = await ok(ada.get(path))
      return [(Date.parse(turn.deadline) - START) / HOUR, ...seats.map(({ bankLeft }) => bankLeft / hours(1))]
    },
    reminders: async () =>
      (await allEvents(ada, path)).flatMap(({ type, at }) =>
        type === 'turn.reminder' ? (Date.parse(at) - START) / HOUR : [],
      ),
  }
}

test('the deadline includes the bank, which only time past the turn’s own is taken from', async () => {
  const { ada, bo, pass, end, clock, reminders } = await banked()
  expect(await clock()).toEqual([72, 48, 48])
  await pass(34)
  await end(ada)
  expect(await clock()).toEqual([34 + 72, 38, 48])
  await pass(2)
  await end(bo)
  expect(await clock()).toEqual([36 + 24 + 38, 38, 48])
  await pass(63)
  expect([(await clock()).slice(1), await reminders()]).toEqual([
    [0, 48],
    [18, 36 + 18],
  ])
})

test('a vacation spares the bank', async () => {
  const { ada, pass, end, clock } = await banked()
  await pass(30)
  await ok(ada.patch('/v1/me', { awayUntil: isoTime(Date.now() + 10 * DAY) }))
  await pass(100)
  await end(ada)
  expect((await clock())[1]).toBe(42)
})

test.for([
  ['goes on', { outages: [], downSince: START + 31 * HOUR }, 41],
  ['is longer than what was taken', { outages: [], downSince: START + 19 * HOUR }, 48],
  // Last, since the Worker remembers the end of an outage.
  ['has ended', { outages: [{ from: START + 20 * HOUR, until: START + 26 * HOUR }], downSince: null }, 44],
])('what a move took from the bank is given back, once, for an outage that %s', async ([, uptime, left]) => {
  const { ada, bo, id, pass, end, clock } = await banked()
  await pass(34)
  await end(ada)
  await end(bo)
  const spy = vi.spyOn(UptimeObject.prototype, 'outagesSince').mockReturnValue(uptime)
  onTestFinished(() => spy.mockRestore())
  await passTime(MINUTE, [id])
  expect(await clock()).toEqual([34 + 24 + left, left, 48])
})

test('a bank has at most 90 days, and needs a clock', async () => {
  const ada = await signUp()
  for (const clock of [{ bankSeconds: hours(90 * 24) + 1 }, { turnSeconds: null, bankSeconds: 60 }])
    expect((await ada.post('/v1/matches', { ...FIXED_DEAL, clock })).body.errors[0].pointer).toBe('/clock/bankSeconds')
})

test('another seat gives more time, once for a key, which spares the bank and brings a new reminder', async () => {
  const { ada, bo, pass, end, extend, clock, reminders } = await banked()
  await pass(20)
  const { events } = await ok(extend(bo, hours(24), 'gift'))
  expect(events).toMatchObject([
    { type: 'turn.rescheduled', seat: 0, text: expect.stringMatching(/^Bo gave Ada more time/) },
  ])
  expect([(await ok(extend(bo, hours(24), 'gift'))).events, await codeOf(extend(bo, 1, 'gift'))]).toEqual([
    events,
    'idempotency-key-reused',
  ])
  expect(await clock()).toEqual([96, 48, 48])
  await pass(27)
  await end(ada)
  expect([await clock(), await reminders()]).toEqual([
    [47 + 72, 48, 48],
    [18, 42],
  ])
})

test('a turn is extended by up to a week, ten times, and only by another seat that is in', async () => {
  const { ada, bo, cy, path, extend, end } = await banked({ seats: 3 })
  await ok(cy.post(`${path}/resign`))
  const codes = [extend(ada, 60), extend(cy, 60), extend(bo, 0), extend(bo, hours(7 * 24) + 1)].map(codeOf)
  expect(await Promise.all(codes)).toEqual(['cannot-extend', 'cannot-extend', 'invalid-request', 'invalid-request'])
  for (let count = 0; count < 10; count++) await ok(extend(bo, hours(7 * 24)))
  expect(await codeOf(extend(bo, 1))).toBe('limit-reached')
  await end(ada)
  await ok(extend(ada, 1))

  const [untimed, waiting] = [await banked({ clock: { turnSeconds: null } }), await create(ada)]
  expect(await codeOf(untimed.extend(untimed.bo, 60))).toBe('cannot-extend')
  expect(await codeOf(ada.post(`${waiting.path}/extend`, { seconds: 60 }))).toBe('match-not-active')
})
