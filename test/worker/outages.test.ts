import { runDurableObjectAlarm } from 'cloudflare:test'
import { expect, onTestFinished, test, vi } from 'vitest'
import { GRACE } from '../../src/objects/match/turn-clock.ts'
import { DAY, HOUR, MINUTE, SECOND } from '../../src/protocol/durations.ts'
import { decodeAnswer } from '../../src/runtime/encode-answer.ts'
import { codeOf, eventually, nobody, ok } from './support/api.ts'
import { breakStorage, watchCalls } from './support/faults.ts'
import { FIXED_DEAL, seated } from './support/matches.ts'
import { alarmOf, evict, inside, objectOf, passTime, START, stopTheClock } from './support/objects.ts'
import { useHeartbeatNow } from './support/uptime.ts'

stopTheClock()

const ALLOWANCE = 'Exceeded allowed rows read in Durable Objects free tier.'
const DISK_FULL = 'database or disk is full: SQLITE_FULL'

const timed = (more = {}) => seated({ ...FIXED_DEAL, clock: { turnSeconds: DAY / SECOND, maxTimeouts: 1 }, ...more })
const inboxOf = async (player) => (await ok(player.get('/v1/me/matches'))).items.map(({ id }) => id)

async function loseStorage(id) {
  await inside(id, ({ storage }) => storage.deleteAll())
  await evict(id)
}

test('past an allowance of the free plan, the answer is 503 until midnight', async () => {
  const { ada, id, path } = await timed()
  await breakStorage(id, ALLOWANCE)
  const { status, headers, body } = await ada.post(`${path}/moves`, 'end')
  expect([status, headers.get('retry-after')]).toEqual([503, String((12 * HOUR) / SECOND)])
  expect(body.detail).toContain('daily allowance')
})

test('an alarm that wakes a match whose storage throws goes on ringing, and the bot plays once it is mended', async () => {
  const { ada, id, path } = await timed({ bots: ['standard'] })
  await ok(ada.post(`${path}/moves`, 'end'))
  await evict(id)
  const mend = await breakStorage(id, ALLOWANCE)
  await passTime(12 * HOUR, [id])
  mend()
  await passTime(HOUR, [id])
  const played = await inside(id, ({ storage }) => storage.sql.exec('SELECT json FROM state').one())
  expect(JSON.parse(played.json).moveCount).toBeGreaterThan(1)
})

test('health says when storage is failing, and when it is well again', async () => {
  useHeartbeatNow()
  const { ada, id, path } = await timed()
  await ok(nobody.get('/v1/health'))
  const mend = await breakStorage(id, DISK_FULL)
  expect(await codeOf(ada.post(`${path}/moves`, 'end'))).toBe('unavailable')
  expect((await nobody.get('/v1/health')).body).toMatchObject({
    status: 503,
    detail: 'The server’s storage is failing.',
  })
  mend()
  await ok(nobody.get('/v1/health'))
})

test('a fault that the platform marks as passing is not taken for failing storage', async () => {
  const { ada, path } = await timed()
  watchCalls('MatchObject', 'move').mockRejectedValue(
    Object.assign(new Error('internal error; reference = abc'), { retryable: true }),
  )
  const { headers, body } = await ada.post(`${path}/moves`, 'end')
  expect([headers.get('retry-after'), body.detail]).toEqual(['1', expect.stringContaining('safe to repeat')])
})

test('a move that reached the Worker in time counts, though it is slow to reach its match', async () => {
  const { ada, id } = await timed()
  await passTime(DAY - 1, [id])
  vi.setSystemTime(START + DAY + 20 * SECOND)
  const caller = { player: ada.id, token: null, invite: null, inviteOrigin: null, receivedAt: START + DAY - 1 }
  const { value } = await objectOf(id).move(caller, { moves: ['end'] }, null)
  expect(decodeAnswer(value.answer).match).toMatchObject({ status: 'active', turn: { seat: 1 } })
})

test('a match whose own clock stands, since the machine’s has stepped back, plays its bots and tells its inboxes', async () => {
  const { ada, id } = await timed({ bots: ['random'], options: { handSize: 13 } })
  await passTime(MINUTE, [id])
  const timers = vi.spyOn(globalThis, 'setTimeout').mockImplementationOnce(() => 0)
  onTestFinished(() => timers.mockRestore())
  const caller = { player: ada.id, token: null, invite: null, inviteOrigin: null, receivedAt: Date.now() - 20 * SECOND }
  await objectOf(id).move(caller, { moves: ['end'] }, null)
  await eventually(async () => expect((await ok(ada.get('/v1/me/matches'))).items[0].turn.number).toBe(3))
})

test('a player whose storage is lost runs out of time like any other, and the match then goes quiet', async () => {
  const { ada, bo, id, path } = await timed()
  await loseStorage(ada.id)
  await passTime(DAY + GRACE + HOUR, [id, bo.id])
  expect((await ok(bo.get(path))).result).toMatchObject({ winners: [1], reason: 'timeout' })
  expect(await alarmOf(id)).toBeNull()
})

test('a match whose storage is lost leaves the inbox of a player who opens it', async () => {
  const { ada, id, path } = await timed()
  await passTime(MINUTE, [id])
  await loseStorage(id)
  expect(await inboxOf(ada)).toEqual([id])
  expect(await codeOf(ada.get(path))).toBe('not-found')
  await passTime(MINUTE, [ada.id])
  expect(await inboxOf(ada)).toEqual([])
})

test('asking for a match that one may not see takes it out of nobody’s inbox', async () => {
  const [{ ada, id }, other] = [await timed(), await timed()]
  await passTime(MINUTE, [id, other.id])
  expect(await codeOf(ada.get(other.path))).toBe('not-found')
  await passTime(MINUTE, [ada.id])
  expect([await inboxOf(ada), await inboxOf(other.ada)]).toEqual([[id], [other.id]])
})

test('an inbox that lists an overdue turn wakes its match, whose alarm was lost', async () => {
  const { bo, id } = await timed()
  await passTime(MINUTE, [id])
  await inside(id, ({ storage }) => storage.deleteAlarm())
  await evict(id)
  vi.setSystemTime(START + 2 * DAY)
  await inboxOf(bo)
  await passTime(MINUTE, [bo.id, id])
  await runDurableObjectAlarm(objectOf(id))
  await eventually(async () => {
    expect((await ok(bo.get('/v1/me/matches'))).items).toMatchObject([{ result: { reason: 'timeout' } }])
  })
})
