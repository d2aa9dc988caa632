import { env } from 'cloudflare:workers'
import { expect, test } from 'vitest'
import { DAY, MINUTE, SECOND } from '../../src/protocol/durations.ts'
import worker from '../../src/worker.ts'
import { expectFitsSchema } from '../support/openapi-check.ts'
import { clientFor, ORIGIN, ok, signUp } from '../worker/support/api.ts'
import { failCalls, watchCalls } from '../worker/support/faults.ts'
import { FIXED_DEAL, playOut, seated } from '../worker/support/matches.ts'
import { objectOf, passTime, stopTheClock } from '../worker/support/objects.ts'
import { newReceiver, typesOf, verified } from '../worker/support/receiver.ts'

stopTheClock()

async function hookedPlayer(settings = {}) {
  const [bo, receiver] = [await signUp('Bo'), newReceiver()]
  return { bo, receiver, webhook: await ok(bo.post('/v1/webhooks', { url: receiver.url, ...settings })) }
}

test('one webhook covers present and future matches, with one call for a turn however many moves led to it', async () => {
  const present = await seated()
  const [{ bo }, receiver] = [present, newReceiver()]
  await passTime(MINUTE, [present.id])
  const { secret } = await ok(bo.post('/v1/webhooks', { url: receiver.url, events: ['turn.*'] }))
  const future = await seated(FIXED_DEAL, [null, bo])
  for (const { ada, id, path } of [present, future]) {
    for (const move of ['play 7H N', 'play KS NE', 'end']) await ok(ada.post(`${path}/moves`, move))
    await ok(bo.post(`${path}/moves`, 'end'))
    await passTime(MINUTE, [id, bo.id])
  }
  const calls = (await receiver.requests()).map((request) => verified(secret, request).data)
  expect(calls.map(({ seat, match, event }) => [seat, match.id, event.data.number])).toEqual([
    [1, present.id, 2],
    [1, future.id, 2],
  ])
})

test('by default it hears of matches, its own turns, reminders and rematches', async () => {
  const { bo, receiver } = await hookedPlayer()
  const { ada, id, path } = await seated(FIXED_DEAL, [null, bo])
  await ok(ada.post(`${path}/moves`, 'end'))
  await ok(ada.post(`${path}/messages`, { text: 'Hello?' }))
  await passTime(2.5 * DAY, [id, bo.id])
  await ok(ada.post(`${path}/resign`))
  await ok(ada.post(`${path}/rematch`))
  await passTime(MINUTE, [id, bo.id])
  expect(typesOf(await receiver.requests())).toEqual([
    'match.started',
    'turn.started',
    'turn.reminder',
    'match.finished',
    'rematch.offered',
  ])
})

test('it cannot take the events of play', async () => {
  const { bo, receiver, webhook } = await hookedPlayer()
  const events = ['turn.*', 'move.made']
  expect((await bo.post('/v1/webhooks', { url: receiver.url, events })).body.errors[0].pointer).toBe('/events/1')
  expect((await bo.patch(`/v1/webhooks/${webhook.id}`, { events })).body.errors[0].pointer).toBe('/events/1')
})

test('updates from a match that fail, repeat or come out of order make each call once', async () => {
  const { bo, receiver } = await hookedPlayer({ events: ['turn.started', 'message.posted'] })
  const { ada, id, path } = await seated(FIXED_DEAL, [null, bo])
  const mend = failCalls('PlayerObject', 'receive')
  await ok(ada.post(`${path}/moves`, 'end'))
  await passTime(MINUTE, [id])
  mend()
  const updates = watchCalls('PlayerObject', 'receive')
  await passTime(10 * MINUTE, [id, bo.id])
  await ok(ada.post(`${path}/messages`, { text: 'Your go' }))
  await passTime(MINUTE, [id, bo.id])
  const bos = updates.mock.calls
    .map(([update]) => update)
    .filter(({ match, entry }) => match === id && entry.seat === 1)
  for (const update of [...bos, ...bos].reverse()) await objectOf(bo.id).receive(update)
  await passTime(MINUTE, [id, bo.id])
  const requests = await receiver.requests()
  expect(typesOf(requests)).toEqual(['turn.started', 'message.posted'])
  expect(JSON.parse(requests[1].body).data.event.data.text).toBe('Your go')
})

test('autopilot’s turn calls nobody, until the player takes it back, and then once', async () => {
  const { bo, receiver } = await hookedPlayer({ events: ['turn.started'] })
  const { ada, id, path } = await seated(FIXED_DEAL, [null, bo])
  await ok(bo.patch(`${path}/seat`, { autopilot: 'standard' }))
  await ok(ada.post(`${path}/moves`, 'end'))
  await passTime(MINUTE, [id, bo.id])
  expect(await receiver.requests()).toEqual([])
  await ok(ada.post(`${path}/moves`, 'end'))
  await ok(bo.patch(`${path}/seat`, { autopilot: null }))
  await passTime(MINUTE, [id, bo.id])
  await ok(ada.post(`${path}/messages`, { text: 'Still there?' }))
  await passTime(MINUTE, [id, bo.id])
  expect((await receiver.requests()).map(({ body }) => JSON.parse(body).data.event.data.number)).toEqual([4])
})

test('a play token’s webhook goes when the token is revoked', async () => {
  const [bo, receiver] = [await signUp('Bo'), newReceiver()]
  const app = await ok(bo.post('/v1/me/tokens', { name: 'App', scope: 'play' }))
  await ok(clientFor(app.token).post('/v1/webhooks', { url: receiver.url }))
  await ok(bo.delete(`/v1/me/tokens/${app.id}`))
  await passTime(MINUTE, [(await seated(FIXED_DEAL, [bo])).id, bo.id])
  expect([await receiver.requests(), (await ok(bo.get('/v1/webhooks'))).items]).toEqual([[], []])
})

test('a chat message says what the last player did, and links to the operator’s public URL', async () => {
  const [bo, receiver] = [await signUp('Bo'), newReceiver()]
  const body = JSON.stringify({ url: receiver.url, format: 'ntfy', events: ['turn.started'] })
  const creation = new Request(`${ORIGIN}/v1/webhooks`, {
    method: 'POST',
    body,
    headers: { authorization: `Bearer ${bo.token}` },
  })
  await worker.fetch(creation, { ...env, PUBLIC_URL: 'https://cards.example.org/' })
  const { ada, id, path } = await seated(FIXED_DEAL, [null, bo])
  await ok(ada.post(`${path}/moves`, 'play 7H N'))
  await ok(ada.post(`${path}/moves`, 'play KS NE, end'))
  await passTime(10 * SECOND, [id, bo.id])
  const [request] = await receiver.requests()
  const link = `https://cards.example.org/m/${id}`
  expect(request.body).toBe(
    `Your turn in Kings Corners with Ada, due Sunday 4 March at 12:00 UTC. Ada played 2 cards.\n${link}`,
  )
  expect(request.headers).toMatchObject({ title: 'Kings Corners', click: link })
})

test.each([
  { game: 'kings-corners', options: { maxDeals: 1, handSize: 3, scoring: 'chips' } },
  { game: 'royal-towers', options: { maxTurns: 10 } },
])('every body sent over a whole match of $game fits the published schema', async (settings) => {
  const { bo, receiver } = await hookedPlayer({ events: ['*'] })
  const table = await seated({ ...settings, practice: { seed: 'bodies' } }, [null, bo])
  await ok(bo.post('/v1/webhooks', { url: receiver.url, match: table.id, events: ['*'] }))
  await playOut(table)
  await passTime(MINUTE, [table.id, bo.id])
  const requests = await receiver.requests()
  expect(typesOf(requests)).toEqual(
    expect.arrayContaining(['match.started', 'move.made', 'cards.drawn', 'match.finished']),
  )
  for (const { body } of requests) expectFitsSchema('WebhookPayload', JSON.parse(body))
})
