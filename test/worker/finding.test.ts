import { beforeEach, expect, test, vi } from 'vitest'
import { DAY, MINUTE } from '../../src/protocol/durations.ts'
import { MatchObject } from '../../src/worker.ts'
import { codeOf, ok, signUp } from './support/api.ts'
import { failCalls, watchCalls } from './support/faults.ts'
import { evict, passTime, rows, stopTheClock, useSettings } from './support/objects.ts'
import { changeMember } from './support/operator.ts'
import { beatStrangers, forgetRatings, GAME } from './support/ratings.ts'

stopTheClock()
beforeEach(forgetRatings)

const signUps = (...names) => Promise.all(names.map(signUp))
const ask = (player, key) => player.post('/v1/matches/find', { game: GAME }, key && { 'idempotency-key': key })
const find = (player, key) => ok(ask(player, key))
const namesIn = ({ seats }) => seats.map(({ name }) => name)
const block = (player, other) => ok(player.put(`/v1/me/blocks/${other.id}`))

test('the first to ask waits in one match, out of the lobby, and the second starts it', async () => {
  const [ada, bo] = await signUps('Ada', 'Bo')
  const waiting = await find(ada)
  expect(waiting).toMatchObject({ status: 'waiting', rated: true, matchmade: true, options: { maxDeals: 1 } })
  await evict(GAME)
  await passTime(MINUTE, [waiting.id])
  expect([(await find(ada)).id, (await ok(bo.get('/v1/matches'))).items]).toEqual([waiting.id, []])
  expect(await find(bo)).toMatchObject({ id: waiting.id, status: 'active', you: { seat: 1 } })
  expect(await find(ada)).toMatchObject({ status: 'waiting' })
  expect((await ada.post('/v1/matches/find', { game: 'chess' })).body.errors[0].pointer).toBe('/game')
})

test('ten who ask at once make five matches', async () => {
  const players = await signUps(...'ABCDEFGHIJ')
  const found = await Promise.all(players.map((player) => find(player)))
  const sizes = Object.values(Object.groupBy(found, ({ id }) => id)).map(({ length }) => length)
  expect([sizes, await rows(GAME, 'SELECT * FROM seeks')]).toEqual([[2, 2, 2, 2, 2], []])
})

test.for(
  Object.entries({
    leaves: (ada, id) => ok(ada.post(`/v1/matches/${id}/leave`)),
    'deletes their account': (ada) => ok(ada.delete('/v1/me')),
    'is suspended': (ada) => changeMember(ada, { suspended: true }),
    'turns into a bot account': (ada) => ok(ada.patch('/v1/me', { bot: true })),
    'blocks the next': (ada, _, bo) => block(ada, bo),
    'is blocked by the next': (ada, _, bo) => block(bo, ada),
  }),
)('someone who waits, and %s, is not matched', async ([, act]) => {
  const [ada, bo] = await signUps('Ada', 'Bo')
  await act(ada, (await find(ada)).id, bo)
  expect(namesIn(await find(bo))).toEqual(['Bo', null])
})

test.for(
  Object.entries({
    'are bot accounts': (player) => ok(player.patch('/v1/me', { bot: true })),
    'have blocked them': (player, _, victims) => Promise.all(victims.map((victim) => block(player, victim))),
    'have left': (player, id) => ok(player.post(`/v1/matches/${id}/leave`)),
  }),
)('two people meet behind a crowd of nearer accounts that %s', async ([, turn]) => {
  const [ada, bo, ...crowd] = await signUps('Ada', 'Bo', ...Array(20).fill('Pest'))
  const seeks = []
  for (const [index, pest] of crowd.entries()) {
    await Promise.all([ada, ...crowd.slice(0, index)].map((other) => block(pest, other)))
    seeks.push((await find(pest)).id)
  }
  vi.setSystemTime(Date.now() + MINUTE)
  await find(ada)
  for (const [index, pest] of crowd.entries()) await turn(pest, seeks[index], [bo])
  await passTime(MINUTE, [...crowd.map(({ id }) => id), ...seeks])
  const looks = watchCalls('MatchObject', 'view')
  expect(namesIn(await find(bo))).toEqual(['Ada', 'Bo'])
  expect(looks).toHaveBeenCalledTimes(1)
})

test('someone who waits, and unblocks the next, is matched', async () => {
  const [ada, bo] = await signUps('Ada', 'Bo')
  await block(ada, bo)
  const { id } = await find(ada)
  await ok(ada.delete(`/v1/me/blocks/${bo.id}`))
  await passTime(MINUTE, [ada.id, id])
  expect(namesIn(await find(bo))).toEqual(['Ada', 'Bo'])
})

test('a match waits a week', async () => {
  const [ada, bo] = await signUps('Ada', 'Bo')
  const { id } = await find(ada)
  const seen = () => ok(ada.get(`/v1/matches/${id}`))
  await passTime(7 * DAY - 1, [id])
  expect((await seen()).status).toBe('waiting')
  await passTime(1, [id])
  expect([(await seen()).cancelReason, namesIn(await find(bo))]).toEqual(['expired', ['Bo', null]])
  const { items } = await ok(ada.get(`/v1/matches/${id}/events`))
  expect(items.at(-1).text).toBe('No opponent was found within a week, so the match was cancelled.')
})

test('the nearest in rating is chosen, and bot accounts meet each other', async () => {
  const [ada, bo, cy, di, robo, tin] = await signUps('Ada', 'Bo', 'Cy', 'Di', 'Robo', 'Tin')
  for (const player of [robo, tin]) await ok(player.patch('/v1/me', { bot: true }))
  await block(ada, bo)
  await beatStrangers(bo, 6)
  await beatStrangers(cy, 5)
  for (const player of [robo, ada, bo]) await find(player)
  const met = [await find(cy), await find(di), await find(tin)]
  expect(met.map((match) => namesIn(match).join())).toEqual(['Bo,Cy', 'Ada,Di', 'Robo,Tin'])
})

test.for(['create', 'join'])(
  'a repeat with the same key gives one match, if the answer to %s is lost',
  async (step) => {
    const log = vi.spyOn(console, 'error').mockImplementation(() => {})
    const [ada, bo] = await signUps('Ada', 'Bo')
    const [first, second] = step === 'create' ? [null, ada] : [ada, null]
    if (first) await find(first)
    const real = MatchObject.prototype[step]
    watchCalls('MatchObject', step).mockImplementationOnce(function (...args) {
      return Promise.resolve(real.apply(this, args)).then(() => Promise.reject(new Error('Lost')))
    })
    expect((await ask(bo, 'once')).status).toBeGreaterThanOrEqual(500)
    if (second) await find(second)
    await evict(GAME)
    expect(namesIn(await find(bo, 'once')).sort()).toEqual(['Ada', 'Bo'])
    expect(await rows(GAME, `SELECT * FROM seeks WHERE player = '${bo.id}'`)).toEqual([])
    log.mockRestore()
  },
)

test('a match that was never made holds up nobody', async () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {})
  const [ada, bo] = await signUps('Ada', 'Bo')
  const mend = failCalls('MatchObject', 'create')
  expect((await ask(ada)).status).toBeGreaterThanOrEqual(500)
  mend()
  expect([namesIn(await find(bo)), namesIn(await find(ada))]).toEqual([
    ['Bo', null],
    ['Bo', 'Ada'],
  ])
  log.mockRestore()
})

test('opening and joining each use one of the day’s matches, and asking again uses none', async () => {
  const [ada, bo] = await signUps('Ada', 'Bo')
  await useSettings(ada.id, { RATE_LIMITS: 'on', MATCHES_PER_DAY: 2 })
  const { id } = await find(ada)
  for (let again = 0; again < 3; again++) expect((await find(ada)).id).toBe(id)
  await find(bo)
  const second = await find(ada)
  expect([(await find(ada)).id, (await find(bo)).id]).toEqual([second.id, second.id])
  expect([await codeOf(ask(ada)), await codeOf(ask(bo))]).toEqual(['rate-limited', 'rate-limited'])
})
