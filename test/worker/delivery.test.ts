import { describe, expect, test, vi } from 'vitest'
import { DAY, HOUR, MINUTE, SECOND } from '../../src/protocol/durations.ts'
import { expectFitsSchema } from '../support/openapi-check.ts'
import { codeOf, ok } from './support/api.ts'
import { FIXED_DEAL, seated } from './support/matches.ts'
import { evict, inside, passTime, START, stopTheClock } from './support/objects.ts'
import { newReceiver, verified } from './support/receiver.ts'
import { accepted, hooked, NO_CLOCK, textsOf } from './support/webhooks.ts'

stopTheClock()

describe.each(['seat', 'player'])('a %s’s webhook', (kind) => {
  test('that is down for six hours then gets every event, in order, each with its first id and body', async () => {
    const { receiver, say, pass, log, keeper } = await hooked(kind)
    await receiver.answer(503)
    for (let hour = 0; hour < 6; hour++) {
      await say(`Hour ${hour}`)
      await pass(HOUR)
      await evict(keeper)
    }
    const [refused, waiting] = [await receiver.requests(), await log()]
    expect(textsOf(refused)).toEqual(Array(7).fill('Hour 0'))
    expect(waiting.at(-1)).toMatchObject({
      status: 'pending',
      attempts: Array(7).fill({ status: 503 }),
      nextAttemptAt: expect.any(String),
    })
    await receiver.answer(204)
    await pass(3 * HOUR)
    const delivered = await accepted(receiver)
    expect(textsOf(delivered)).toEqual([0, 1, 2, 3, 4, 5].map((hour) => `Hour ${hour}`))
    expect(delivered.map(({ headers }) => headers['webhook-id'])).toEqual(waiting.map(({ id }) => id).reverse())
    expect(delivered[0].body).toBe(refused[0].body)
    expect(await log()).toMatchObject(Array(6).fill({ status: 'delivered', nextAttemptAt: null }))
  })

  test('is disabled after three days, with the reason, and catches up when it is enabled', async () => {
    const { bo, hook, receiver, say, pass, log } = await hooked(kind)
    await receiver.answer(500)
    await say('Before')
    await pass(3 * DAY + MINUTE)
    expect(await ok(bo.get(hook))).toMatchObject({
      enabled: false,
      disabledReason: expect.stringMatching(/three days.*500/),
    })
    await receiver.answer(204)
    await say('Meanwhile')
    await pass(DAY)
    expect(await log()).toMatchObject([{ status: 'failed', attempts: [] }, { status: 'failed' }])
    expect(await ok(bo.patch(hook, { enabled: true }))).toMatchObject({ enabled: true, disabledReason: null })
    await pass(MINUTE)
    expect(textsOf(await accepted(receiver))).toEqual(['Before', 'Meanwhile'])
  })

  test('can be tested and retried by hand, and a success ends the back-off', async () => {
    const { bo, hook, webhook, receiver, say, pass, log } = await hooked(kind)
    await receiver.answer(500, { body: 'internal secrets' })
    const failed = await bo.post(`${hook}/test`)
    expect(failed.body).toMatchObject({
      type: 'webhook.test',
      seq: null,
      status: 'failed',
      attempts: [{ status: 500 }],
    })
    expect(failed.text).not.toContain('secrets')
    expectFitsSchema('WebhookPayload', verified(webhook.secret, (await receiver.requests())[0]))
    await say('One')
    await say('Two')
    await pass(HOUR)
    await receiver.answer(204)
    const [, first] = await log()
    expect(await ok(bo.post(`${hook}/deliveries/${first.id}/retry`))).toMatchObject({
      id: first.id,
      status: 'delivered',
    })
    await pass(SECOND)
    expect(textsOf(await accepted(receiver))).toEqual(['One', 'Two'])
    expect(await codeOf(bo.post(`${hook}/deliveries/d_none/retry`))).toBe('not-found')
  })

  test('signs with its old secret too, for 24 hours after a rotation', async () => {
    const { bo, hook, webhook, receiver, pass } = await hooked(kind)
    const { secret } = await ok(bo.post(`${hook}/rotate`))
    const validFor = async () => {
      await ok(bo.post(`${hook}/test`))
      const request = (await receiver.requests()).at(-1)
      const results = await Promise.allSettled([webhook.secret, secret].map(async (key) => verified(key, request)))
      return results.map(({ status }) => status === 'fulfilled')
    }
    await pass(DAY - SECOND)
    expect(await validFor()).toEqual([true, true])
    await pass(SECOND)
    expect(await validFor()).toEqual([false, true])
  })

  test('in a chat format drops a waiting call to a turn that is over, and nothing else', async () => {
    const { ada, bo, path, receiver, say, pass, log } = await hooked(kind, {
      format: 'discord',
      events: ['turn.started', 'message.posted'],
    })
    await receiver.answer(500)
    await say('Hello')
    for (const player of [ada, bo, ada]) {
      await ok(player.post(`${path}/moves`, 'end'))
      await pass(MINUTE)
    }
    await receiver.answer(204)
    await pass(HOUR)
    const superseded = Array(kind === 'seat' ? 2 : 1).fill('turn.started superseded')
    expect((await log()).map(({ type, status }) => `${type} ${status}`)).toEqual([
      'turn.started delivered',
      ...superseded,
      'message.posted delivered',
    ])
  })

  test('that hangs holds up no move, bot, deadline or other receiver', async () => {
    const settings = {
      ...FIXED_DEAL,
      seats: 3,
      bots: ['random'],
      options: { handSize: 13 },
      clock: { turnSeconds: 100 },
    }
    const { ada, bo, id, path, receiver, pass } = await hooked(kind, { events: ['turn.*'] }, settings)
    const other = newReceiver()
    await ok(bo.post('/v1/webhooks', { url: other.url, match: kind === 'seat' ? id : null, events: ['turn.expired'] }))
    await receiver.hang()
    await ok(ada.post(`${path}/moves`, 'end'))
    await receiver.received(1)
    // The clock jumps, so that the one hanging call is the only one.
    vi.setSystemTime(Date.now() + 111 * SECOND)
    await inside(id, (_, instance) => instance.alarm())
    expect((await ok(ada.get(path))).turn).toMatchObject({ seat: 0, number: 4 })
    await other.received(1)
    await receiver.answer(204)
    await pass(SECOND)
  })
})

test.each([
  ['standard', 410, false],
  ['standard', 404, true],
  ['discord', 404, false],
  ['slack', 404, false],
  ['ntfy', 410, false],
])('a %s receiver’s %i leaves it enabled: %s', async (format, status, enabled) => {
  const { bo, hook, receiver, say, pass } = await hooked('seat', { format })
  await receiver.answer(status)
  await say('Hello')
  await pass(SECOND)
  expect((await ok(bo.get(hook))).enabled).toBe(enabled)
})

test.each([
  ['standard', 503, { headers: { 'retry-after': '120' } }, 120],
  ['standard', 503, { headers: { 'retry-after': new Date(START + 4 * MINUTE).toUTCString() } }, 180],
  ['slack', 429, { headers: { 'retry-after': '2' } }, 2],
  ['discord', 429, { body: '{"message":"Slow down","retry_after": 64.5}' }, 64.5],
])('a %s receiver that answers %i is left for as long as it asks (%#)', async (format, status, answer, seconds) => {
  const { receiver, say, pass, log } = await hooked('seat', { format })
  await receiver.answer(status, answer)
  await say('Hello')
  await pass(0)
  expect(Date.parse((await log())[0].nextAttemptAt) - Date.now()).toBe(seconds * SECOND)
})

test('Slack gets at most one message a second', async () => {
  const { receiver, say, pass } = await hooked('seat', { format: 'slack' })
  for (const text of ['One', 'Two', 'Three']) await say(text)
  await pass(MINUTE)
  const times = (await receiver.requests()).map(
    ({ headers }) => headers['webhook-timestamp'] - (START + MINUTE) / SECOND,
  )
  expect(times).toEqual([0, 1, 2])
})

test('a redirect is a failure, and is not followed', async () => {
  const [{ bo, hook, receiver }, elsewhere] = [await hooked('seat'), newReceiver()]
  await receiver.answer(307, { headers: { location: elsewhere.url } })
  expect((await ok(bo.post(`${hook}/test`))).attempts).toMatchObject([
    { status: 307, error: expect.stringContaining('not followed') },
  ])
  expect(await elsewhere.requests()).toEqual([])
})

// These come last, since the calls that they cut off never settle.
test.each([
  ['seat', 1],
  ['player', 2],
])(
  'an eviction between a send and its bookkeeping repeats a %s’s delivery, and does not lose it',
  async (kind, hanging) => {
    const [table, receiver] = [await seated(NO_CLOCK), newReceiver()]
    const match = kind === 'seat' ? table.id : null
    const keeper = match ?? table.bo.id
    const webhook = await ok(table.bo.post('/v1/webhooks', { url: receiver.url, match, events: ['message.posted'] }))
    await receiver.hang()
    await ok(table.ada.post(`${table.path}/messages`, { text: 'Hello' }))
    await receiver.received(1)
    await expect(inside(keeper, (state) => state.abort('Evicted by the test.'))).rejects.toThrow()
    await receiver.answer(204)
    await passTime(MINUTE, [keeper], { hanging })
    const [first, second] = await receiver.received(2)
    expect([second.headers['webhook-id'], second.body]).toEqual([first.headers['webhook-id'], first.body])
    expect((await ok(table.bo.get(`/v1/webhooks/${webhook.id}/deliveries`))).items).toMatchObject([
      { status: 'delivered' },
    ])
  },
)
