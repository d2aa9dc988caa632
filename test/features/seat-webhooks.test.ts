import { expect, test } from 'vitest'
import { DAY, HOUR, MINUTE, SECOND } from '../../src/protocol/durations.ts'
import { codeOf, ok, signUp } from '../worker/support/api.ts'
import { FIXED_DEAL, seated, WINNING_TURN } from '../worker/support/matches.ts'
import { evict, passTime, START, stopTheClock } from '../worker/support/objects.ts'
import { newReceiver, typesOf, verified } from '../worker/support/receiver.ts'

stopTheClock()

async function hooked(settings = FIXED_DEAL, more = {}) {
  const [table, receiver] = [await seated(settings), newReceiver()]
  const webhook = await ok(table.players.at(-1).post('/v1/webhooks', { url: receiver.url, match: table.id, ...more }))
  return { ...table, receiver, webhook }
}

test('a turn’s start is sent, signed, with the summary, the event and the receiver’s token', async () => {
  const { ada, id, path, receiver, webhook } = await hooked(FIXED_DEAL, { token: 'let-me-in' })
  await ok(ada.post(`${path}/moves`, 'play 7H N, end'))
  const [request] = await receiver.received(1)
  const payload = verified(webhook.secret, request)
  expect(payload).toMatchObject({
    type: 'turn.started',
    data: { seat: 1, match: { id }, event: { seat: 1, data: { number: 2 } } },
  })
  expect(payload.data.match).not.toHaveProperty('you')
  expect(request.headers.authorization).toBe('Bearer let-me-in')
})

test('a webhook gets the types that it asked for, in order, and not even its owner’s cards', async () => {
  const { ada, bo, path, receiver } = await hooked(FIXED_DEAL, { events: ['cards.drawn', 'match.*'] })
  await ok(ada.post(`${path}/moves`, 'end'))
  await ok(bo.post(`${path}/moves`, 'end'))
  await ok(ada.post(`${path}/resign`))
  const requests = await receiver.received(3)
  expect(typesOf(requests)).toEqual(['cards.drawn', 'cards.drawn', 'match.finished'])
  expect(JSON.parse(requests[1].body).data.event).toMatchObject({
    seat: 1,
    text: 'Bo got 1 card.',
    data: { count: 1, cards: null },
  })
})

test('a bot’s turn calls nobody', async () => {
  const { ada, id, path, receiver } = await hooked({ ...FIXED_DEAL, bots: ['standard'] })
  await ok(ada.post(`${path}/moves`, 'end'))
  await passTime(MINUTE, [id])
  expect((await receiver.requests()).map(({ body }) => JSON.parse(body).data.event.seat)).toEqual([0])
})

test('a failing delivery is retried on the schedule, across evictions, with one id and body', async () => {
  const { ada, id, path, receiver } = await hooked()
  await receiver.answer(500)
  await ok(ada.post(`${path}/moves`, WINNING_TURN))
  for (let day = 0; day < 4; day++) {
    await passTime(DAY, [id])
    await evict(id)
  }
  const requests = await receiver.requests()
  const times = requests.map(({ headers }) => headers['webhook-timestamp'] * SECOND)
  const delays = [
    5 * SECOND,
    15 * SECOND,
    MINUTE,
    5 * MINUTE,
    30 * MINUTE,
    2 * HOUR,
    5 * HOUR,
    10 * HOUR,
    14 * HOUR,
    20 * HOUR,
  ]
  for (const [index, delay] of delays.entries()) {
    expect(times[index + 1] - times[index]).toBeGreaterThanOrEqual(delay)
    expect(times[index + 1] - times[index]).toBeLessThanOrEqual(delay * 1.1 + SECOND)
  }
  expect(times.slice(11)).toEqual([START + 3 * DAY])
  expect(new Set(requests.map(({ headers, body }) => headers['webhook-id'] + body)).size).toBe(1)
})

test('a webhook is listed masked, to its owner alone, and stops when it is deleted', async () => {
  const { ada, bo, id, path, receiver, webhook } = await hooked()
  const { secret: _, ...listed } = { ...webhook, url: `${new URL(receiver.url).origin}/***` }
  expect((await ok(bo.get(`/v1/webhooks?match=${id}`))).items).toEqual([listed])
  expect((await ok(ada.get('/v1/webhooks'))).items).toEqual([])
  expect(await codeOf(ada.delete(`/v1/webhooks/${webhook.id}`))).toBe('not-found')
  expect(await codeOf(bo.delete(`/v1/webhooks/${webhook.id}`))).toBe(204)
  await ok(ada.post(`${path}/moves`, 'end'))
  await passTime(MINUTE, [id])
  expect([await receiver.requests(), (await ok(bo.get('/v1/webhooks'))).items]).toEqual([[], []])
})

test('a webhook takes a seat, goes with it, and a seat has five at most', async () => {
  const { ada, bo, id, path, receiver } = await hooked({ ...FIXED_DEAL, autoStart: false, visibility: 'public' })
  const body = { url: receiver.url, match: id }
  expect(await codeOf((await signUp('Cy')).post('/v1/webhooks', body))).toBe('not-seated')
  for (let count = 1; count < 5; count++) await ok(bo.post('/v1/webhooks', body))
  expect((await bo.post('/v1/webhooks', body)).body).toMatchObject({ code: 'limit-reached', limit: 5 })
  await ok(bo.post(`${path}/leave`))
  await ok(ada.post(`${path}/start`, { fillWith: 'random' }))
  await passTime(MINUTE, [id])
  expect([await receiver.requests(), (await ok(bo.get('/v1/webhooks'))).items]).toEqual([[], []])
})
