import { expect, test } from 'vitest'
import { replayRecord } from '../../src/match/replay.ts'
import { DAY, HOUR, isoTime, MINUTE, SECOND } from '../../src/protocol/durations.ts'
import { GAMES } from '../games/catalogues.ts'
import { ok } from '../worker/support/api.ts'
import { allEvents, playTurn, seated } from '../worker/support/matches.ts'
import { alarmOf, evict, passTime, START, stopTheClock } from '../worker/support/objects.ts'

stopTheClock()

test('a four-seat match lasts over 30 days, through a timeout, a vacation, a resignation and evictions', async () => {
  const table = await seated({
    game: 'kings-corners',
    seats: 4,
    options: { target: 500, maxDeals: 8 },
    clock: { turnSeconds: DAY / SECOND },
    practice: { seed: 'a month', firstSeat: 0 },
  })
  const { ada, cy, di, id, path, players } = table
  const objects = [id, ...players.map((player) => player.id)]
  const pass = async (milliseconds) => {
    await passTime(milliseconds, objects)
    for (const object of objects) await evict(object)
  }
  const takeTurn = async () => {
    await pass(16 * HOUR)
    const { status, turn } = await ok(ada.get(path))
    if (status !== 'active') return status
    const { items } = await ok(players[turn.seat].get('/v1/me/matches?turn=mine'))
    expect(items).toMatchObject([{ id, turn }])
    return (await playTurn(table)).status
  }

  await takeTurn()
  // Bo misses his turn.
  await pass(DAY + MINUTE)
  // Cy spends five days away on hers.
  await ok(cy.patch('/v1/me', { awayUntil: isoTime(Date.now() + 5 * DAY) }))
  await pass(5 * DAY)
  for (let turns = 0; turns < 5; turns++) await takeTurn()
  await ok(di.post(`${path}/resign`))
  while ((await takeTurn()) === 'active');
  await pass(MINUTE)

  const match = await ok(ada.get(path))
  const events = await allEvents(ada, path)
  const eventsOf = (wanted) => events.filter(({ type }) => type === wanted)
  expect(Date.parse(eventsOf('match.finished')[0].at) - START).toBeGreaterThan(30 * DAY)
  expect(events.map(({ seq }) => seq)).toEqual(Array.from({ length: match.lastEvent }, (_, index) => index + 1))
  expect(eventsOf('turn.expired')).toMatchObject([{ seat: 1, data: { number: 2 } }])
  expect(eventsOf('turn.rescheduled')).toMatchObject([{ seat: 2, data: { number: 3 } }])
  expect(match.seats.map(({ out, timeouts }) => [out, timeouts])).toEqual([
    [null, 0],
    [null, 0],
    [null, 0],
    ['resigned', 0],
  ])

  const deals = eventsOf('deal.ended')
  expect(deals).toHaveLength(8)
  const scores = [0, 1, 2].map((seat) => deals.reduce((sum, { data }) => sum + data.penalties[seat], 0))
  const ranks = [...scores.map((own) => 1 + scores.filter((other) => other < own).length), 4]
  const result = { winners: [0, 1, 2].filter((seat) => ranks[seat] === 1), ranks, reason: 'played-out' }
  expect(match.result).toEqual(result)

  const record = await ok(di.get(`${path}/record`))
  expect(new Set(record.moves.map(({ seat, by }) => `${seat} ${by}`))).toEqual(
    new Set(['0 player', '1 player', '1 timeout', '2 player', '3 player', '3 bot']),
  )
  expect(replayRecord(GAMES.of(record), record).replayed.match.result).toEqual(result)
  for (const player of players) {
    expect((await ok(player.get('/v1/me/matches'))).items).toMatchObject([{ id, status: 'finished', result }])
  }
  expect(await alarmOf(id)).toBeNull()
})
