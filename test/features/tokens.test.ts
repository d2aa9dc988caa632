import { expect, test } from 'vitest'
import { HOUR, MINUTE, SECOND } from '../../src/protocol/durations.ts'
import { clientFor, codeOf, ok, signUp } from '../worker/support/api.ts'
import { failCalls } from '../worker/support/faults.ts'
import { seated } from '../worker/support/matches.ts'
import { evict, passTime, START, stopTheClock } from '../worker/support/objects.ts'
import { newReceiver } from '../worker/support/receiver.ts'

stopTheClock()

async function tokenFor(player, scope, match) {
  const { id, token } = await ok(player.post('/v1/me/tokens', { name: 'App', scope, match }))
  return { id, ...clientFor(token) }
}
const revoke = (player, { id }) => codeOf(player.delete(`/v1/me/tokens/${id}`))
const webhooksOf = async (client) => (await ok(client.get('/v1/webhooks'))).items.map(({ id }) => id)

test('a token is shown once, and listed without its secret', async () => {
  const ada = await signUp()
  const { token, ...made } = await ok(ada.post('/v1/me/tokens', { name: 'Phone', scope: 'play' }))
  expect(made).toMatchObject({ name: 'Phone', scope: 'play', match: null, createdAt: new Date(START).toISOString() })
  const list = await ada.get('/v1/me/tokens')
  expect(list.body.items).toMatchObject([{ scope: 'full' }, made])
  expect(list.text).not.toContain(token)
  expect((await ok(clientFor(token).get('/v1/me'))).id).toBe(ada.id)
})

test('a token needs a name and a known scope, and a full one cannot be for one match', async () => {
  const { ada, id } = await seated()
  for (const body of [{ scope: 'read' }, { name: 'App', scope: 'all' }, { name: 'App', scope: 'full', match: id }])
    expect(await codeOf(ada.post('/v1/me/tokens', body)), JSON.stringify(body)).toBe('invalid-request')
})

test('a read token sees the hand but not the invite, which would let it take a seat', async () => {
  const { ada, id, path, match } = await seated()
  for (const reader of [await tokenFor(ada, 'read'), await tokenFor(ada, 'read', id)]) {
    expect(await ok(reader.get(path))).toMatchObject({ invite: null, you: { hand: match.you.hand } })
    expect((await ok(reader.post(`${path}/preview`, 'play 7H N'))).match.invite).toBeNull()
    expect(await codeOf(reader.post(`${path}/moves`, 'end'))).toBe('insufficient-scope')
  }
})

test('a play token may go away, but a request that also renames does neither', async () => {
  const ada = await signUp()
  const app = await tokenFor(ada, 'play')
  const awayUntil = new Date(START + HOUR).toISOString()
  expect(await codeOf(app.patch('/v1/me', { name: 'Eve', awayUntil }))).toBe('insufficient-scope')
  expect(await ok(ada.get('/v1/me'))).toMatchObject({ name: 'Ada', awayUntil: null })
  expect(await ok(app.patch('/v1/me', { awayUntil }))).toMatchObject({ name: 'Ada', awayUntil })
})

test('a play token manages its own webhooks, and a full one manages them all', async () => {
  const { ada, id } = await seated()
  const [app, forMatch] = [await tokenFor(ada, 'play'), await tokenFor(ada, 'play', id)]
  const made = []
  for (const client of [ada, app, forMatch])
    made.push((await ok(client.post('/v1/webhooks', { url: newReceiver().url, match: id }))).id)
  expect(await Promise.all([ada, app, forMatch].map(webhooksOf))).toEqual([made, [made[1]], [made[2]]])
  expect(await codeOf(forMatch.delete(`/v1/webhooks/${made[2]}`))).toBe(204)
  expect(await codeOf(ada.delete(`/v1/webhooks/${made[1]}`))).toBe(204)
})

test('a player has 20 tokens at most, and a revoked one frees its place', async () => {
  const ada = await signUp()
  const made = await Promise.all(Array.from({ length: 19 }, () => tokenFor(ada, 'read')))
  const oneMore = () => ada.post('/v1/me/tokens', { name: 'One more', scope: 'read' })
  expect((await oneMore()).body).toMatchObject({ code: 'limit-reached', limit: 20 })
  expect([await revoke(ada, made[0]), await codeOf(oneMore())]).toEqual([204, 201])
})

test('a full token can be revoked only while another remains that has been used', async () => {
  const ada = await signUp()
  const [first] = (await ok(ada.get('/v1/me/tokens'))).items
  await ok((await tokenFor(ada, 'play')).get('/v1/me'))
  expect(await revoke(ada, first)).toBe('last-token')
  const second = await tokenFor(ada, 'full')
  expect(await revoke(ada, first)).toBe('last-token')
  await ok(second.get('/v1/me'))
  expect([await revoke(ada, first), await revoke(second, second)]).toEqual([204, 'last-token'])
})

test('two full tokens that revoke each other at once leave one', async () => {
  const ada = await signUp()
  const [first] = (await ok(ada.get('/v1/me/tokens'))).items
  const second = await tokenFor(ada, 'full')
  await ok(second.get('/v1/me'))
  await Promise.all([revoke(ada, second), revoke(second, first)])
  await passTime(30 * SECOND, [ada.id])
  const answers = await Promise.all([ada, second].map((client) => codeOf(client.get('/v1/me'))))
  expect(answers.sort()).toEqual([200, 'unauthenticated'])
})

test('a revoked token stops within 30 seconds, on open routes too', async () => {
  const { ada, path } = await seated()
  const app = await tokenFor(ada, 'play')
  await ok(app.get(path))
  expect([await revoke(ada, app), await revoke(ada, app)]).toEqual([204, 'not-found'])
  await passTime(30 * SECOND, [ada.id])
  for (const route of [path, '/v1/me', '/v1/games']) expect(await codeOf(app.get(route))).toBe('unauthenticated')
})

test.each([
  ['at once', () => () => {}],
  ['even if the match cannot be reached at first', () => failCalls('MatchObject', 'revokeToken')],
])('a play token’s webhooks go with it, %s', async (_, cutOff) => {
  const { ada, bo, id, path } = await seated()
  const [app, gone, kept] = [await tokenFor(bo, 'play'), newReceiver(), newReceiver()]
  await ok(app.post('/v1/webhooks', { url: gone.url, match: id }))
  const own = await ok(bo.post('/v1/webhooks', { url: kept.url, match: id }))
  const mend = cutOff()
  await revoke(bo, app)
  mend()
  await evict(bo.id)
  await passTime(MINUTE, [bo.id])
  await ok(ada.post(`${path}/moves`, 'end'))
  await passTime(MINUTE, [id])
  await kept.received(1)
  expect([await gone.requests(), await webhooksOf(bo)]).toEqual([[], [own.id]])
})

test('a full token’s webhooks are the player’s, and outlast it', async () => {
  const { ada, bo, id, path } = await seated()
  const [laptop, receiver] = [await tokenFor(bo, 'full'), newReceiver()]
  const webhook = await ok(laptop.post('/v1/webhooks', { url: receiver.url, match: id }))
  expect(await revoke(bo, laptop)).toBe(204)
  await ok(ada.post(`${path}/moves`, 'end'))
  await receiver.received(1)
  expect(await webhooksOf(bo)).toEqual([webhook.id])
})
