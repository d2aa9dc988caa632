import { expect, test } from 'vitest'
import { DAY, MINUTE, SECOND } from '../../src/protocol/durations.ts'
import { ok, pause } from './support/api.ts'
import { seated } from './support/matches.ts'
import { inside, passTime, rows, stopTheClock } from './support/objects.ts'
import { newReceiver } from './support/receiver.ts'
import { meterRows } from './support/sql-meter.ts'
import { hooked, NO_CLOCK } from './support/webhooks.ts'

stopTheClock()

/** Calls the match's object itself, which is far quicker than as many requests. */
async function chatter({ id, ada }, count) {
  const caller = { player: ada.id, token: null, invite: null, inviteOrigin: null }
  await inside(id, async (_, match) => {
    for (let said = 0; said < count; said++) await match.say(caller, 'Hello', null)
  })
}

test.each(['seat', 'player'])(
  'a %s’s disabled webhook holds 500 calls, and its own routes read few rows all the same',
  async (kind) => {
    const table = await hooked(kind, { events: ['message.posted', 'turn.started'] })
    const { bo, id, hook, keeper, pass, log } = table
    await ok(bo.patch(hook, { enabled: false }))
    await chatter(table, 502)
    await pass(MINUTE)
    expect((await ok(bo.get(hook))).pending).toBe(500)
    expect(await rows(keeper, "SELECT count(*) AS count FROM deliveries WHERE status = 'pending'")).toEqual([
      { count: 500 },
    ])
    expect((await ok(bo.get(`${hook}/deliveries?cursor=4`))).items.map(({ attempts }) => attempts[0]?.error)).toEqual([
      undefined,
      ...Array(2).fill('Dropped, because 500 newer deliveries were waiting.'),
    ])

    const [newest] = await log()
    const meter = await meterRows(id)
    for (const request of [
      () => bo.get(hook),
      () => bo.get(`${hook}/deliveries?limit=5`),
      () => bo.post(`${hook}/test`),
      () => bo.post(`${hook}/deliveries/${newest.id}/retry`),
    ]) {
      const before = meter.read
      await ok(request())
      expect(meter.read - before).toBeLessThanOrEqual(20)
    }
  },
)

test('a receiver that is only slow has at most 1,000 deliveries kept for it', async () => {
  const table = await hooked('seat')
  await table.receiver.hang()
  await chatter(table, 1050)
  expect(await rows(table.id, 'SELECT count(*) AS count FROM deliveries')).toEqual([{ count: 1000 }])
  expect((await ok(table.bo.get(table.hook))).pending).toBe(1000)
  await ok(table.bo.delete(table.hook))
  await table.receiver.answer(204)
  expect(await rows(table.id, 'SELECT count(*) AS count FROM deliveries')).toEqual([{ count: 0 }])
})

test('a match that has gone quiet sheds its log, and a dead webhook’s queue, after 30 days', async () => {
  const { bo, id, hook, receiver, say, pass } = await hooked('seat')
  await say('Delivered')
  await pass(SECOND)
  await receiver.answer(500)
  await say('Never delivered')
  await pass(29 * DAY)
  expect(await ok(bo.get(hook))).toMatchObject({ enabled: false, pending: 1, nextAttemptAt: null })
  await pass(DAY)
  expect([await rows(id, 'SELECT id FROM deliveries'), (await ok(bo.get(hook))).pending]).toEqual([[], 0])
})

test('the storage that a shed queue took is given back', async () => {
  const table = await hooked('seat')
  const size = () => inside(table.id, ({ storage }) => storage.sql.databaseSize)
  const bare = await size()
  await ok(table.bo.patch(table.hook, { enabled: false }))
  await chatter(table, 500)
  const full = await size()
  await table.pass(31 * DAY)
  // What stays is the chat itself.
  expect((await size()) - bare).toBeLessThan((full - bare) / 4)
})

test('a player’s log keeps 30 days', async () => {
  const { bo, say, pass, log } = await hooked('player')
  await say('Old')
  await pass(30 * DAY + MINUTE)
  expect(await log()).toEqual([])
  await say('New')
  await pass(MINUTE)
  expect(await rows(bo.id, 'SELECT id FROM deliveries')).toHaveLength(1)
})

test('an object has six calls in flight at most, tests included, and the rest follow', async () => {
  const [{ ada, bo, id, path }, receiver] = [await seated(NO_CLOCK), newReceiver()]
  const made = []
  for (const player of [ada, ada, ada, ada, bo, bo, bo, bo]) {
    made.push(await ok(player.post('/v1/webhooks', { url: receiver.url, match: id, events: ['message.posted'] })))
  }
  await receiver.hang()
  await ok(ada.post(`${path}/messages`, { text: 'Hello' }))
  const tested = inside(id, (_, match) => match.keptWebhooks().test(made[0].id))
  await receiver.received(6)
  await pause(200)
  expect(await receiver.requests()).toHaveLength(6)
  await receiver.answer(204)
  expect((await tested).value.status).toBe('delivered')
  await passTime(SECOND, [id])
  await receiver.received(9)
})
