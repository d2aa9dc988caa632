import { expect, test } from 'vitest'
import { DAY, HOUR, MINUTE } from '../../src/protocol/durations.ts'
import { LIMITS } from '../../src/protocol/limits.ts'
import { ok, pause, signUp } from './support/api.ts'
import { FIXED_DEAL, seated } from './support/matches.ts'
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
    const turn = await coldRowsRead(objects, async () => {
      await ok(ada.post(`${path}/moves`, 'play 7H N, end', { 'idempotency-key': 'turn-1' }))
      // The timer that gathers updates runs on the real clock.
      await pause(500)
      await passTime(HOUR, objects)
    })
    expect((await ok(bo.get(`${hook}/deliveries`))).items[0].type).toBe('turn.started')
    expect(get).toBeLessThanOrEqual(10)
    expect(turn).toBeLessThanOrEqual(50)
  },
  180_000,
)

test.each([
  [200, 200],
  [200, 100],
  [200, 0],
  // The most that have no index.
  [63, 63],
])(
  'out of %i open matches, with %i turns waiting, an inbox page of 50 reads at most 150 rows',
  async (count, turns) => {
    const [ada, bo] = [await signUp('Ada'), await signUp('Bo')]
    const tables = []
    for (let index = 0; index < count; index++) {
      const practice = { ...FIXED_DEAL.practice, firstSeat: index < turns ? 0 : 1 }
      // Deadlines do not come in the order of the matches.
      const clock = { turnSeconds: (DAY + ((index * 37) % 101) * MINUTE) / 1000 }
      tables.push(await seated({ ...FIXED_DEAL, practice, clock }, [ada, bo]))
    }
    for (const { id } of tables) await passTime(0, [id])
    await pause(500)

    const items = []
    for (let cursor = ''; cursor !== null; ) {
      const read = await coldRowsRead([ada.id], async () => {
        const page = await ok(ada.get(`/v1/me/matches?limit=50${cursor && `&cursor=${cursor}`}`))
        items.push(...page.items)
        cursor = page.next
      })
      expect(read).toBeLessThanOrEqual(150)
    }
    const deadlines = items.filter(({ yourTurn }) => yourTurn).map(({ turn }) => turn.deadline)
    expect([new Set(items.map(({ id }) => id)).size, deadlines.length]).toEqual([count, turns])
    expect(deadlines).toEqual(deadlines.toSorted())
  },
  180_000,
)
