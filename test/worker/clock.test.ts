import { runDurableObjectAlarm } from 'cloudflare:test'
import { expect, test, vi } from 'vitest'
import { replayRecord } from '../../src/match/replay.ts'
import { GRACE } from '../../src/objects/match/turn-clock.ts'
import { DAY, HOUR, isoTime, MINUTE, SECOND } from '../../src/protocol/durations.ts'
import { GAMES } from '../games/catalogues.ts'
import { codeOf, ok, signUp } from './support/api.ts'
import { allEvents, create, FIXED_DEAL, playTurn, seated } from './support/matches.ts'
import { alarmOf, evict, inside, objectOf, passTime, START, stopTheClock } from './support/objects.ts'
import { newReceiver, typesOf } from './support/receiver.ts'

stopTheClock()

const timed = (clock = {}, more = {}) =>
  seated({
    game: 'kings-corners',
    options: { target: 500 },
    practice: { seed: 'clock', firstSeat: 0 },
    clock: { turnSeconds: DAY / SECOND, ...clock },
    ...more,
  })
const eventsOf = async ({ ada, path }, wanted) => (await allEvents(ada, path)).filter(({ type }) => type === wanted)
const loseAlarm = (id) => inside(id, (state) => state.storage.deleteAlarm())

test('each turn has the whole of turnSeconds, and a move inside it buys no more', async () => {
  const { ada, id, path, match } = await seated()
  expect(match.turn.deadline).toBe(isoTime(START + 3 * DAY))
  await passTime(HOUR, [id])
  expect((await ok(ada.post(`${path}/moves`, 'play 7H N'))).match.turn).toEqual(match.turn)
  expect((await ok(ada.post(`${path}/moves`, 'end'))).match.turn).toEqual({
    seat: 1,
    number: 2,
    startedAt: isoTime(START + HOUR),
    deadline: isoTime(START + HOUR + 3 * DAY),
  })
})

test('one reminder goes out with a quarter of the time left, across evictions, and leaves the version alone', async () => {
  const table = await timed()
  const { ada, id, path, match } = table
  const receiver = newReceiver()
  await ok(ada.post('/v1/webhooks', { url: receiver.url, match: id }))
  for (let hour = 1; hour < 24; hour++) {
    await passTime(HOUR, [id])
    await evict(id)
  }
  expect(await eventsOf(table, 'turn.reminder')).toMatchObject([
    { seat: 0, at: isoTime(START + 18 * HOUR), data: { number: 1, deadline: match.turn.deadline } },
  ])
  expect(typesOf(await receiver.requests())).toEqual(['turn.reminder'])
  expect((await ok(ada.get(path))).version).toBe(match.version)
})

test('a turn played in time gets no reminder, and the next turn gets its own', async () => {
  const table = await timed()
  await passTime(17 * HOUR, [table.id])
  await playTurn(table)
  await passTime(23 * HOUR, [table.id])
  expect(await eventsOf(table, 'turn.reminder')).toMatchObject([{ seat: 1, at: isoTime(START + 35 * HOUR) }])
  expect(await eventsOf(table, 'turn.expired')).toEqual([])
})

test('a second after the deadline, and not before, the turn expires and the bot plays it', async () => {
  const { ada, id, path } = await timed()
  await passTime(DAY + GRACE - 1, [id])
  const before = await ok(ada.get(path))
  expect(before.turn.number).toBe(1)
  await passTime(1, [id])
  const [expired, ...rest] = (await allEvents(ada, path)).slice(before.lastEvent)
  expect(expired).toMatchObject({ type: 'turn.expired', seat: 0, data: { number: 1, deadline: isoTime(START + DAY) } })
  const movers = rest.filter(({ type }) => type === 'move.made').map(({ seat, data }) => `${seat} ${data.by}`)
  expect(new Set(movers)).toEqual(new Set(['0 timeout']))
  expect(await ok(ada.get(path))).toMatchObject({
    turn: { seat: 1, number: 2, deadline: isoTime(START + 2 * DAY + GRACE) },
    seats: [{ timeouts: 1, out: null }, { timeouts: 0 }],
  })
})

test('the bot takes up a half-played turn where the player left it', async () => {
  const { ada, id, path } = await seated()
  await ok(ada.post(`${path}/moves`, 'play 7H N'))
  await passTime(3 * DAY + GRACE, [id])
  const { moves, result } = await ok(ada.get(`${path}/record`))
  expect(moves[0]).toMatchObject({ notation: 'play 7H N', by: 'player' })
  expect(new Set(moves.slice(1).map(({ seat, by }) => `${seat} ${by}`))).toEqual(new Set(['0 timeout']))
  expect(result).toEqual({ winners: [0], ranks: [1, 2], reason: 'played-out' })
})

test('the timeout that makes maxTimeouts in a row puts the seat out, with no move made for it', async () => {
  const table = await timed({ maxTimeouts: 2 })
  const { ada, id, path } = table
  await passTime(DAY + GRACE, [id])
  const { lastEvent } = await playTurn(table)
  await passTime(DAY + GRACE, [id])
  const types = (await allEvents(ada, path)).slice(lastEvent).map(({ type }) => type)
  expect(types).toEqual(['turn.reminder', 'turn.expired', 'seat.out', 'match.finished'])
  expect(await ok(ada.get(path))).toMatchObject({
    seats: [{ out: 'timeout', timeouts: 2 }, { out: null }],
    result: { winners: [1], ranks: [2, 1], reason: 'timeout' },
  })
})

test('a move of the player’s own resets the count of timeouts', async () => {
  const table = await timed({ maxTimeouts: 2 })
  const { ada, id, path } = table
  await passTime(DAY + GRACE, [id])
  await playTurn(table)
  expect((await playTurn(table)).seats[0].timeouts).toBe(0)
  await playTurn(table)
  await passTime(DAY + GRACE, [id])
  expect(await ok(ada.get(path))).toMatchObject({ status: 'active', seats: [{ timeouts: 1, out: null }, {}] })
})

test('with no clock a turn waits for ever, and no alarm is kept', async () => {
  const { ada, id, path, match } = await timed({ turnSeconds: null })
  expect(match.turn.deadline).toBeNull()
  await passTime(400 * DAY, [id])
  expect(await ok(ada.get(path))).toEqual(match)
  expect(await alarmOf(id)).toBeNull()
})

test('a deadline found a minute late, as Cloudflare’s alarms may be, still counts', async () => {
  const table = await timed()
  vi.setSystemTime(START + DAY + MINUTE)
  await passTime(0, [table.id])
  expect(await eventsOf(table, 'turn.expired')).toHaveLength(1)
  expect(await eventsOf(table, 'turn.rescheduled')).toEqual([])
})

test.each([
  ['running', async () => {}],
  ['evicted', evict],
])('a read of a %s match settles a deadline whose alarm was lost, and sets the alarm again', async (_, then) => {
  const { bo, id, path } = await timed()
  await passTime(MINUTE, [id])
  await loseAlarm(id)
  await then(id)
  vi.setSystemTime(START + DAY + MINUTE)
  expect(await ok(bo.get(path))).toMatchObject({ turn: { seat: 1 }, seats: [{ timeouts: 1 }, { timeouts: 0 }] })
  await passTime(DAY + GRACE, [id])
  expect((await ok(bo.get(path))).seats).toMatchObject([{ timeouts: 1 }, { timeouts: 1 }])
})

test('a match that has waited 30 days is cancelled', async () => {
  const [ada, bo] = [await signUp(), await signUp('Bo')]
  const { id, path, invite } = await create(ada)
  await passTime(30 * DAY - 1, [id])
  expect((await ok(ada.get(path))).status).toBe('waiting')
  await passTime(1 + HOUR, [id])
  expect((await allEvents(ada, path)).at(-1)).toMatchObject({ type: 'match.cancelled', at: isoTime(START + 30 * DAY) })
  expect(await codeOf(bo.post(`${path}/join`, { invite }))).toBe('match-not-waiting')
  expect((await ok(ada.get('/v1/me/matches'))).items).toMatchObject([{ id, status: 'cancelled' }])
})

test.each([
  [-1, 'move', 'player'],
  [-1, 'alarm', 'player'],
  [GRACE - 1, 'move', 'player'],
  [GRACE - 1, 'alarm', 'player'],
  [GRACE, 'move', 'timeout'],
  [GRACE, 'alarm', 'timeout'],
])('a move %i ms past its deadline, with the %s sent first, has one outcome: %s', async (late, first, by) => {
  const table = await timed()
  const { ada, id, path, match } = table
  await passTime(late < 0 ? DAY - SECOND : DAY, [id])
  vi.setSystemTime(START + DAY + late)
  const ring = () => runDurableObjectAlarm(objectOf(id))
  const move = () => ada.post(`${path}/moves`, { moves: ['end'], expectedVersion: match.version })
  const [answer] =
    first === 'move' ? await Promise.all([move(), ring()]) : (await Promise.all([ring(), move()])).reverse()
  await passTime(MINUTE, [id])
  expect(await codeOf(answer)).toBe(by === 'player' ? 200 : 'stale-version')
  expect(new Set((await eventsOf(table, 'move.made')).map(({ data }) => data.by))).toEqual(new Set([by]))
  expect(await eventsOf(table, 'turn.expired')).toHaveLength(by === 'player' ? 0 : 1)
  expect((await ok(ada.get(path))).turn).toMatchObject({ seat: 1, number: 2 })
})

test.each([
  { game: 'kings-corners', seats: 4, bots: [], winners: [3] },
  { game: 'kings-corners', seats: 3, bots: ['random'], winners: [2] },
  { game: 'royal-towers', seats: 2, bots: [], winners: [1], options: {} },
])('$game for $seats that everyone abandons ends, and its object goes quiet', async ({ winners, ...settings }) => {
  const { ada, id, path } = await timed({ maxTimeouts: 2 }, settings)
  await passTime(10 * DAY, [id])
  expect(await alarmOf(id)).toBeNull()
  const record = await ok(ada.get(`${path}/record`))
  expect(record.result).toMatchObject({ winners, reason: 'timeout' })
  expect(replayRecord(GAMES.of(record), record).replayed.match.result).toEqual(record.result)
})

test.each([{ turnSeconds: 0 }, { turnSeconds: 2_592_001 }, { maxTimeouts: 0 }, { vacationSeconds: 7_776_001 }])(
  'a clock of %o is refused by name',
  async (clock) => {
    const { body } = await (await signUp()).post('/v1/matches', { ...FIXED_DEAL, clock })
    expect(body).toMatchObject({ code: 'invalid-request', errors: [{ pointer: `/clock/${Object.keys(clock)}` }] })
  },
)
