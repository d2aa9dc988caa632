import { expect, test } from 'vitest'
import { DAY, HOUR, MINUTE } from '../../src/protocol/durations.ts'
import { LIMITS } from '../../src/protocol/limits.ts'
import { eventually, ok, signUp } from './support/api.ts'
import { watchCalls } from './support/faults.ts'
import { create, FIXED_DEAL } from './support/matches.ts'
import { evict, passTime, stopTheClock } from './support/objects.ts'
import { meterRows } from './support/sql-meter.ts'
import { hooked } from './support/webhooks.ts'

stopTheClock()

/** The rows that all objects read for some work which finds these ones asleep. */
async function coldRowsRead(objects, work) {
  for (const object of objects) await evict(object)
  const rows = await meterRows(objects[0])
  await work()
  const { read } = rows
  rows.stop()
  return read
}

test.each(['seat', 'player'])(
  'with a %s’s disabled webhook that holds 500 calls, a turn reads at most 50 rows, and a GET 10',
  async (kind) => {
    const events = ['message.posted', 'turn.started']
    const { ada, bo, id, path, hook, say, pass } = await hooked(kind, { events })
    await ok(bo.patch(hook, { enabled: false }))
    for (let call = 0; call < LIMITS.webhookBacklog; call++) await say(`Call ${call}`)
    await pass(MINUTE)
    expect(await ok(bo.get(hook))).toMatchObject({ enabled: false, pending: 500 })
    // By then the Worker has forgotten the tokens too.
    await pass(HOUR)
    const objects = [id, ada.id, bo.id]

    const get = await coldRowsRead(objects, () => ok(bo.get(path)))
    const updates = watchCalls('PlayerObject', 'receive')
    const turn = await coldRowsRead(objects, async () => {
      await ok(ada.post(`${path}/moves`, 'play 7H N, end', { 'idempotency-key': 'turn-1' }))
      // The timer that gathers updates runs on the real clock.
      await eventually(() => expect(updates).toHaveReturnedTimes(2))
      await passTime(HOUR, objects)
    })
    expect((await ok(bo.get(`${hook}/deliveries`))).items[0].type).toBe('turn.started')
    expect(get).toBeLessThanOrEqual(10)
    expect(turn).toBeLessThanOrEqual(50)
  },
  180_000,
)

async function expectCheapPages(player, count, turns) {
  const items = []
  for (let cursor = ''; cursor !== null; ) {
    const read = await coldRowsRead([player.id], async () => {
      const page = await ok(player.get(`/v1/me/matches?limit=50${cursor && `&cursor=${cursor}`}`))
      items.push(...page.items)
      cursor = page.next
    })
    expect(read, `with ${turns} turns waiting in ${count} matches`).toBeLessThanOrEqual(150)
  }
  const deadlines = items.filter(({ yourTurn }) => yourTurn).map(({ turn }) => turn.deadline)
  expect([new Set(items.map(({ id }) => id)).size, deadlines.length]).toEqual([count, turns])
  expect(deadlines).toEqual(deadlines.toSorted())
}

test('out of up to 200 open matches, with all, half or no turns waiting, an inbox page of 50 reads at most 150 rows', async () => {
  const [ada, bo] = [await signUp('Ada'), await signUp('Bo')]
  const tables = []
  async function openUpTo(count) {
    while (tables.length < count) {
      // Deadlines do not come in the order of the matches.
      const clock = { turnSeconds: (DAY + ((tables.length * 37) % 101) * MINUTE) / 1000 }
      const table = await create(ada, { ...FIXED_DEAL, clock })
      await ok(bo.post(`${table.path}/join`, { invite: table.invite }))
      tables.push(table)
    }
  }
  // An eviction waits until the match has told the inboxes.
  async function told(some) {
    for (const { id } of some) await evict(id)
  }

  // 63 are the most that have no index.
  for (const count of [63, 200]) {
    const before = tables.length
    await openUpTo(count)
    await told(tables.slice(before))
    await expectCheapPages(ada, count, count)
  }
  for (const turns of [100, 0]) {
    const played = tables.slice(turns, turns + 100)
    for (const { path } of played) await ok(ada.post(`${path}/moves`, 'end'))
    await told(played)
    await expectCheapPages(ada, 200, turns)
  }
}, 180_000)
