import { expect, onTestFinished, test, vi } from 'vitest'
import { seededRandom } from '../../src/bots/random.ts'
import { matchMigrations } from '../../src/objects/match/migrations.ts'
import { HOUR, MINUTE, SECOND } from '../../src/protocol/durations.ts'
import { Database } from '../../src/runtime/database.ts'
import { WorkMeter } from '../../src/runtime/work-meter.ts'
import { GAMES } from '../games/catalogues.ts'
import { codeOf, eventually, ok, signUp } from './support/api.ts'
import { watchCalls } from './support/faults.ts'
import { allEvents, create, FIXED_DEAL, seated } from './support/matches.ts'
import { alarmOf, inside, objectOf, passTime, rows, stopTheClock, useSettings } from './support/objects.ts'
import { newReceiver } from './support/receiver.ts'
import { connect } from './support/sockets.ts'

stopTheClock()

const WORK_PER_DAY = 25_000
const LONG_MATCH = { game: 'kings-corners', bots: ['standard'], options: { target: 500, maxDeals: 200 } }

async function limited(settings = {}) {
  const ada = await signUp()
  await useSettings(ada.id, { RATE_LIMITS: 'on', ...settings })
  return ada
}

/** The meter samples by chance. */
function fixChance(random) {
  const spy = vi.spyOn(Math, 'random').mockImplementation(random)
  onTestFinished(() => spy.mockRestore())
}

async function spend(player, share) {
  await objectOf(player.id).charge('rowsWritten', WORK_PER_DAY * share)
  // The Worker learns of it when it next checks the token.
  vi.setSystemTime(Date.now() + MINUTE)
}

async function createMany(player, count, settings) {
  const ids = []
  while (ids.length < count) ids.push((await create(player, settings)).id)
  await passTime(10 * SECOND, ids)
  return ids
}

const charged = async ({ id }, kind) =>
  (await rows(id, `SELECT count FROM tally WHERE kind = '${kind}'`))[0]?.count ?? 0
const storedMatch = async (id) => JSON.parse((await rows(id, 'SELECT json FROM state'))[0].json)
const autopilot = (player, id) => ok(player.patch(`/v1/matches/${id}/seat`, { autopilot: 'standard' }))

test('what an account is charged is close to the rows written for it, though only a sample is counted', async () => {
  const ada = await limited()
  const random = seededRandom('meter')
  fixChance(() => random(2 ** 30) / 2 ** 30)
  const { id } = await create(ada, LONG_MATCH)
  await inside(id, (state, { env }) => {
    const meter = new WorkMeter(
      env,
      (payer, kind, units) => objectOf(payer).charge(kind, units),
      () => ada.id,
    )
    const database = new Database(state.storage, matchMigrations(GAMES), meter)
    for (let row = 0; row < 10_000; row++) database.run('INSERT INTO revoked_tokens VALUES (?)', `t_${row}`)
  })
  await eventually(async () => expect(await charged(ada, 'rowsWritten')).toBeGreaterThan(8000))
  expect(await charged(ada, 'rowsWritten')).toBeLessThan(12_000)
})

test('with little budget left an account can still read, move and resign, and start nothing new until midnight', async () => {
  const ada = await limited()
  const { path } = await seated(FIXED_DEAL, [ada])
  await spend(ada, 0.8)
  const { body, headers } = await ada.post('/v1/matches', FIXED_DEAL)
  expect([body.code, Number(headers.get('retry-after'))]).toEqual(['rate-limited', (12 * HOUR - MINUTE) / SECOND])
  for (const call of [ada.get(path), ada.post(`${path}/moves`, 'end')]) await ok(call)
  await ok(ada.post(`${path}/resign`))
  vi.setSystemTime(Date.now() + 12 * HOUR)
  await ok(ada.post('/v1/matches', FIXED_DEAL))
})

test('an account whose budget is spent is refused, does not lose on time for it, and holds up no other', async () => {
  const ada = await limited()
  const { bo, id, path } = await seated({ ...FIXED_DEAL, clock: { turnSeconds: 3600, maxTimeouts: 1 } }, [ada])
  await spend(ada, 1)
  expect(await codeOf(ada.post(`${path}/moves`, 'end'))).toBe('rate-limited')
  await passTime(12 * HOUR, [id])
  expect((await allEvents(bo, path)).at(-1).type).toBe('turn.rescheduled')
  await ok(ada.post(`${path}/moves`, 'end'))
})

test('autopilot stops when its account’s budget runs low, and goes on at midnight', async () => {
  const ada = await limited()
  const { id } = await create(ada, LONG_MATCH)
  await autopilot(ada, id)
  await spend(ada, 0.8)
  const before = (await storedMatch(id)).moveCount
  await passTime(12 * HOUR - MINUTE - 1, [id])
  expect((await storedMatch(id)).moveCount).toBe(before)
  await passTime(SECOND, [id])
  expect((await storedMatch(id)).moveCount).toBeGreaterThan(before)
})

test('an account’s matches on autopilot take turns, and a bot that it is waiting for does not queue behind them', async () => {
  const ada = await limited()
  const ids = await createMany(ada, 12, LONG_MATCH)
  for (const id of ids) await autopilot(ada, id)
  const waits = (await Promise.all(ids.map(alarmOf))).map((at) => at - Date.now())
  expect(waits).toEqual([0, 0, 0, 0, 250, 500, 750, 1000, 1250, 1500, 1750, 2000])
  const { id, path } = await create(ada, { ...FIXED_DEAL, bots: ['expert'] })
  await ok(ada.post(`${path}/moves`, 'end'))
  expect(await alarmOf(id)).toBe(Date.now())
})

test('a webhook’s work is charged to its owner, and not to the opponent who moved', async () => {
  const ada = await limited()
  const { bo, id } = await seated(FIXED_DEAL, [ada])
  const receiver = newReceiver()
  await ok(bo.post('/v1/webhooks', { url: receiver.url, match: id, events: ['move.made'] }))
  await passTime(MINUTE, [id])
  await useSettings(id, { RATE_LIMITS: 'on' })
  const charges = watchCalls('PlayerObject', 'charge').mockReturnValue('ample')
  const caller = { player: ada.id, token: null, invite: null, inviteOrigin: null }
  await inside(id, async (_, match) => {
    const everySample = vi.spyOn(Math, 'random').mockReturnValue(0)
    await match.move(caller, { moves: ['play 7H N'] }, null)
    everySample.mockRestore()
  })
  await receiver.received(1)
  const rowsOf = ({ id: player }) =>
    charges.mock.calls.filter(
      ([kind], index) => kind === 'rowsWritten' && charges.mock.contexts[index].ctx.id.equals(objectOf(player).id),
    ).length
  await eventually(() => expect([rowsOf(ada) >= 2, rowsOf(bo) >= 1]).toEqual([true, true]))
})

test('a storm of renames calls each match about once, and every one ends with the last name', async () => {
  const ada = await limited()
  const ids = await createMany(ada, 45, { ...FIXED_DEAL, bots: ['standard'] })
  for (const id of ids.slice(0, 5)) await ok(ada.post(`/v1/matches/${id}/resign`))
  await passTime(10 * SECOND, ids.slice(0, 5))
  const calls = watchCalls('MatchObject', 'syncProfile')
  await Promise.all(Array.from({ length: 30 }, (_, count) => ok(ada.patch('/v1/me', { name: `Ada ${count}` }))))
  await ok(ada.patch('/v1/me', { name: 'Ada Last' }))
  expect(calls.mock.calls.length).toBeLessThanOrEqual(30)
  await passTime(MINUTE, [ada.id])
  expect(calls.mock.calls.length).toBeLessThan(2 * ids.length)
  for (const id of ids) expect((await storedMatch(id)).seats[0].name).toBe('Ada Last')
})

test('a long backlog comes in pages, whole and in order with what happens meanwhile, and counts as many reads', async () => {
  const ada = await signUp()
  const { id, path } = await create(ada, { ...LONG_MATCH, options: { target: 500, maxDeals: 10 } })
  await autopilot(ada, id)
  await passTime(SECOND, [id])
  const { lastEvent } = await ok(ada.get(path))
  expect(lastEvent).toBeGreaterThan(600)
  await useSettings(id, { RATE_LIMITS: 'on', READS_PER_MINUTE: 6 })
  const socket = await connect(ada, `${path}/socket?after=0`)
  expect(socket.frames.length).toBeLessThan(lastEvent)
  await ok(ada.post(`${path}/messages`, { text: 'Meanwhile' }))
  expect(await codeOf(ada.get(`${path}/record`))).toBe('rate-limited')
  await useSettings(id, { READS_PER_MINUTE: 600 })
  vi.setSystemTime(Date.now() + MINUTE)
  await socket.received(await allEvents(ada, path))
})
