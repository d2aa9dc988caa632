import { expect, test } from 'vitest'
import { GRACE } from '../../src/objects/match/turn-clock.ts'
import { DAY, HOUR, isoTime, MINUTE, SECOND } from '../../src/protocol/durations.ts'
import { ok, signUp } from '../worker/support/api.ts'
import { failCalls } from '../worker/support/faults.ts'
import { allEvents, playTurn, seated } from '../worker/support/matches.ts'
import { evict, passTime, START, stopTheClock } from '../worker/support/objects.ts'

stopTheClock()

/** A day a turn and three days of vacation, with Ada to move. */
async function timed(clock = {}, given = []) {
  const table = await seated(
    {
      game: 'kings-corners',
      options: { target: 500 },
      practice: { seed: 'vacation', firstSeat: 0 },
      clock: { turnSeconds: DAY / SECOND, vacationSeconds: (3 * DAY) / SECOND, ...clock },
    },
    given,
  )
  const { ada, bo, id, path } = table
  const pass = (milliseconds) => passTime(milliseconds, [id, ada.id, bo.id])
  await pass(0)
  return {
    ...table,
    pass,
    deadline: async () => (await ok(ada.get(path))).turn.deadline,
    eventsOf: async (wanted) => (await allEvents(ada, path)).filter(({ type }) => type === wanted),
  }
}

const after = (milliseconds) => isoTime(START + milliseconds)
const goAway = (player, span) => ok(player.patch('/v1/me', { awayUntil: isoTime(Date.now() + span) }))
const comeBack = (player) => ok(player.patch('/v1/me', { awayUntil: null }))

test('the clock stands while the player to move is away, and everyone is told the new deadline', async () => {
  const { ada, bo, path, match, pass, eventsOf } = await timed()
  await pass(6 * HOUR)
  const { awayUntil } = await goAway(ada, 2 * DAY)
  expect(await ok(bo.get(path))).toMatchObject({
    version: match.version,
    turn: { deadline: after(3 * DAY) },
    seats: [{ awayUntil }, { awayUntil: null }],
  })
  await pass(3 * DAY - 6 * HOUR + GRACE)
  expect(await eventsOf('turn.rescheduled')).toMatchObject([{ seat: 0, data: { number: 1, deadline: after(3 * DAY) } }])
  expect(await eventsOf('turn.reminder')).toMatchObject([{ at: after(3 * DAY - 6 * HOUR) }])
  expect(await eventsOf('turn.expired')).toMatchObject([{ at: after(3 * DAY + GRACE) }])
})

test('a vacation after the reminder brings no second one', async () => {
  const { ada, pass, eventsOf } = await timed()
  await pass(20 * HOUR)
  await goAway(ada, DAY)
  await pass(28 * HOUR + GRACE)
  expect(await eventsOf('turn.reminder')).toHaveLength(1)
  expect(await eventsOf('turn.expired')).toMatchObject([{ at: after(2 * DAY + GRACE) }])
})

test('the clock runs again when the allowance is used up, in later turns too', async () => {
  const table = await timed()
  const { ada, pass, deadline, eventsOf } = table
  await goAway(ada, 20 * DAY)
  expect(await deadline()).toBe(after(4 * DAY))
  await pass(4 * DAY + GRACE)
  expect(await eventsOf('turn.expired')).toMatchObject([{ seat: 0, at: after(4 * DAY + GRACE) }])
  await playTurn(table)
  expect(await deadline()).toBe(after(5 * DAY + GRACE))
})

test.each([
  [{ vacationSeconds: 0 }, after(DAY)],
  [{ turnSeconds: null }, null],
])('with a clock of %o, going away moves no deadline', async (clock, expected) => {
  const { ada, deadline, eventsOf } = await timed(clock)
  await goAway(ada, 2 * DAY)
  expect([await deadline(), await eventsOf('turn.rescheduled')]).toEqual([expected, []])
})

test('time away on another’s turn neither stops that clock nor uses the allowance', async () => {
  const table = await timed()
  const { bo, pass, deadline, eventsOf } = table
  await goAway(bo, 20 * DAY)
  expect([await deadline(), await eventsOf('turn.rescheduled')]).toEqual([after(DAY), []])
  await pass(20 * HOUR)
  await playTurn(table)
  expect(await deadline()).toBe(after(20 * HOUR + 4 * DAY))
  expect((await eventsOf('turn.started')).at(-1).data.deadline).toBe(await deadline())
})

test('a player who moves while away is charged only until the turn ends', async () => {
  const table = await timed()
  const { ada, pass, deadline } = table
  await goAway(ada, 20 * DAY)
  await pass(DAY)
  await playTurn(table)
  await pass(12 * HOUR)
  await playTurn(table)
  expect(await deadline()).toBe(after(36 * HOUR + DAY + 2 * DAY))
})

test('coming back early starts the clock where it stood, and keeps the rest of the allowance', async () => {
  const { ada, pass, deadline, eventsOf } = await timed()
  await goAway(ada, 3 * DAY)
  await pass(DAY)
  await comeBack(ada)
  expect(await deadline()).toBe(after(2 * DAY))
  await pass(HOUR)
  await goAway(ada, 20 * DAY)
  const deadlines = (await eventsOf('turn.rescheduled')).map(({ data }) => data.deadline)
  expect(deadlines).toEqual([after(4 * DAY), after(2 * DAY), after(4 * DAY)])
})

test('a turn expires on time after an early return, though its alarm was set for later', async () => {
  const { ada, pass, eventsOf } = await timed()
  await goAway(ada, 3 * DAY)
  await pass(DAY)
  await comeBack(ada)
  await pass(DAY + HOUR + GRACE)
  expect(await eventsOf('turn.expired')).toMatchObject([{ at: after(2 * DAY + GRACE) }])
})

test('players who are already away when they create or join a match are away in it', async () => {
  const players = [await signUp('Ada'), await signUp('Bo')]
  await goAway(players[0], DAY)
  await goAway(players[1], 2 * DAY)
  const table = await timed({}, players)
  expect(table.match).toMatchObject({
    turn: { deadline: after(2 * DAY) },
    seats: [{ awayUntil: after(DAY) }, { awayUntil: after(2 * DAY) }],
  })
  await playTurn(table)
  expect(await table.deadline()).toBe(after(3 * DAY))
})

test('one vacation reaches every match, each with its own allowance', async () => {
  const first = await timed()
  const second = await timed({ vacationSeconds: HOUR / SECOND }, [first.ada])
  await goAway(first.ada, 2 * DAY)
  expect([await first.deadline(), await second.deadline()]).toEqual([after(3 * DAY), after(DAY + HOUR)])
})

test('going away and straight back gains nothing', async () => {
  const { ada, pass, deadline } = await timed()
  for (let round = 0; round < 5; round++) {
    await goAway(ada, 2 * DAY)
    await comeBack(ada)
    await pass(HOUR)
  }
  expect(await deadline()).toBe(after(DAY))
})

test('going away and back again and again gains nothing beyond the allowance', async () => {
  const { ada, id, pass, eventsOf } = await timed()
  for (let round = 0; round < 10; round++) {
    await goAway(ada, 9 * HOUR + (round % 2) * 20 * DAY)
    await pass(10 * HOUR)
    if (round % 3 > 0) await comeBack(ada)
    await evict(id)
  }
  expect(await eventsOf('turn.expired')).toMatchObject([{ seat: 0, at: after(4 * DAY + GRACE) }])
})

test('a vacation that did not reach the match is completed by the player’s alarm', async () => {
  const { ada, bo, path, pass, deadline } = await timed()
  const mend = failCalls('MatchObject', 'syncProfile')
  await goAway(ada, 2 * DAY)
  expect(await deadline()).toBe(after(DAY))
  mend()
  await evict(ada.id)
  await pass(HOUR)
  expect((await ok(bo.get(path))).seats[0].awayUntil).toBe(after(2 * DAY))
  expect(Math.abs(Date.parse(await deadline()) - (START + 3 * DAY))).toBeLessThan(MINUTE)
})

test('the player is asked before a turn expires, so a vacation that never arrived still counts', async () => {
  const { ada, id, path, eventsOf } = await timed()
  failCalls('MatchObject', 'syncProfile')
  await goAway(ada, 2 * DAY)
  await passTime(2 * DAY - MINUTE, [id])
  expect(await eventsOf('turn.expired')).toEqual([])
  expect((await ok(ada.get(path))).seats[0]).toMatchObject({ awayUntil: after(2 * DAY), timeouts: 0 })
  await passTime(DAY + MINUTE + GRACE, [id])
  expect(await eventsOf('turn.expired')).toMatchObject([{ seat: 0 }])
})

test('a turn does not expire while its player cannot be asked, and does once they can', async () => {
  const { id, eventsOf } = await timed()
  const mend = failCalls('PlayerObject', 'checkIn')
  await passTime(DAY + 5 * SECOND, [id])
  expect(await eventsOf('turn.expired')).toEqual([])
  mend()
  await passTime(4 * MINUTE, [id])
  expect(await eventsOf('turn.expired')).toMatchObject([{ seat: 0 }])
})
