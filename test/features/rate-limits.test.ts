import { runDurableObjectAlarm, runInDurableObject } from 'cloudflare:test'
import { env } from 'cloudflare:workers'
import { expect, test, vi } from 'vitest'
import { DAY, SECOND } from '../../src/protocol/durations.ts'
import { digest } from '../../src/protocol/secrets.ts'
import { clientFor, codeOf, nobody, ok, signUp } from '../worker/support/api.ts'
import { create, FIXED_DEAL, seated } from '../worker/support/matches.ts'
import { passTime, stopTheClock, useSettings } from '../worker/support/objects.ts'
import { newReceiver } from '../worker/support/receiver.ts'
import { listening } from '../worker/support/sockets.ts'

stopTheClock()

async function limited(settings = {}) {
  const table = await seated()
  await useSettings(table.ada.id, { RATE_LIMITS: 'on', ...settings })
  return table
}

const from = (address, more = {}) => ({ 'cf-connecting-ip': address, ...more })
const later = (time) => vi.setSystemTime(Date.now() + time)

async function countAccepted(count, send) {
  let accepted = 0
  for (let sent = 0; sent < count; sent++) accepted += Number((await send()).status < 300)
  return accepted
}

test('a client that polls 50 times a second is slowed to 10, and can still move', async () => {
  const { ada, bo, path } = await limited()
  const poll = () => {
    later(20)
    return ada.get('/v1/health')
  }
  await countAccepted(750, poll)
  expect(await countAccepted(100, poll)).toBeCloseTo(20, -0.5)
  await countAccepted(2, () => ada.get(path))
  const { body, headers } = await ada.get(path)
  expect([body.code, headers.get('retry-after')]).toEqual(['rate-limited', '1'])
  expect([await codeOf(ada.post(`${path}/moves`, 'end')), await codeOf(bo.get(path))]).toEqual([200, 200])
})

test('new matches and joins share a daily allowance, which a repeat does not use', async () => {
  const { ada, bo } = await limited({ MATCHES_PER_DAY: 2 })
  const [first, second] = [await create(bo), await create(bo)]
  for (let repeat = 0; repeat < 3; repeat++) {
    await ok(ada.post('/v1/matches', FIXED_DEAL, { 'idempotency-key': 'same' }))
    await ok(ada.post(`${first.path}/join`, { invite: first.invite }))
  }
  expect(await codeOf(ada.post(`${second.path}/join`, { invite: second.invite }))).toBe('rate-limited')
  later(DAY)
  expect(await codeOf(ada.post(`${second.path}/join`, { invite: second.invite }))).toBe(200)
})

test('a refused invitation uses none of the daily allowance', async () => {
  const { ada, bo } = await limited({ MATCHES_PER_DAY: 1 })
  await ok(bo.patch('/v1/me', { invitations: 'nobody' }))
  const codes = []
  for (const players of [[bo.id], [bo.id], [], []])
    codes.push(await codeOf(ada.post('/v1/matches', { ...FIXED_DEAL, players })))
  expect(codes).toEqual(['not-invitable', 'not-invitable', 201, 'rate-limited'])
})

test('sign-ups are counted by address, an IPv6 network as one, and the count is erased the next day', async () => {
  await limited({ SIGNUPS_PER_DAY: 2 })
  const attempt = (headers) => codeOf(nobody.post('/v1/players', { name: 'Cy' }, headers))
  const codes = []
  for (const address of ['2001:db8::1', '2001:db8:0:0:9::2', '2001:0db8::3', '2001:db8:0:1::1'])
    codes.push(await attempt(from(address)))
  expect(codes).toEqual([201, 201, 'rate-limited', 201])
  const counter = env.ADDRESS.getByName(digest('2001:db8:0:0'))
  later(DAY)
  expect(await runDurableObjectAlarm(counter)).toBe(true)
  expect(
    await runInDurableObject(counter, (_, { storage }) =>
      storage.sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'tally'").toArray(),
    ),
  ).toEqual([])
  expect(await attempt(from('2001:db8::1'))).toBe(201)
})

test('a clock that steps back holds up no request, bot or webhook', async () => {
  const ada = await signUp()
  await useSettings(ada.id, { RATE_LIMITS: 'on', WRITES_PER_MINUTE: 10 })
  const [{ id, path }, receiver] = [await create(ada, { ...FIXED_DEAL, bots: ['random'], options: {} }), newReceiver()]
  const round = async () => {
    await ok(ada.post(`${path}/moves`, 'end'))
    await passTime(6 * SECOND, [id, ada.id])
    return (await ok(ada.get('/v1/me/matches'))).items.find((item) => item.id === id).turn.number
  }
  await ok(ada.post('/v1/webhooks', { url: receiver.url, match: id, events: ['turn.started'] }))
  expect(await round()).toBe(3)
  await ok(ada.post('/v1/webhooks', { url: receiver.url, events: ['turn.started'] }))
  later(-26 * SECOND)
  expect(await round()).toBe(5)
  const turns = (await receiver.requests()).map(({ body }) => JSON.parse(body).data.event.data.number)
  expect(turns).toEqual([3, 5, 5])
})

test('bad tokens are counted against their address', async () => {
  await limited({ READS_PER_MINUTE: 2 })
  const codes = []
  for (const token of ['a', 'b', 'c']) codes.push(await codeOf(clientFor(token).get('/v1/me', from('192.0.2.9'))))
  expect(codes).toEqual(['unauthenticated', 'unauthenticated', 'rate-limited'])
})

test('the defaults leave room for a family to sign up, and for a bot to take a turn in 100 matches at once', async () => {
  const { ada } = await limited()
  expect(await countAccepted(8, () => nobody.post('/v1/players', { name: 'Kid' }, from('192.0.2.1')))).toBe(8)
  for (let count = 0; count < 100; count++) {
    const { path } = await create(ada, { ...FIXED_DEAL, bots: ['random'] })
    await ok(ada.get(path))
    await ok(ada.post(`${path}/moves`, 'end'))
  }
})

test('a caller’s 129th wait displaces their oldest, whose client may have hung up', async () => {
  const { ada, bo, id, path } = await seated()
  const oldest = bo.get(`${path}?wait=60`)
  await listening(id, 1)
  const waits = Array.from({ length: 128 }, () => bo.get(`${path}?wait=60`))
  expect((await oldest).body).toMatchObject({ code: 'limit-reached', limit: 128 })
  await listening(id, 128)
  await ok(ada.post(`${path}/moves`, 'end'))
  await Promise.all(waits.map(ok))
  expect(await codeOf(bo.get(`${path}/events?after=99&wait=1`))).toBe(200)
})

test('a caller’s eleventh socket on a match closes their first', async () => {
  const { bo, id, path } = await seated()
  const closed = []
  for (let count = 0; count < 11; count++) {
    const { webSocket } = await bo.get(`${path}/socket`, { upgrade: 'websocket' })
    webSocket.addEventListener('close', ({ code }) => void closed.push([count, code]))
    webSocket.accept()
  }
  await listening(id, 10)
  expect(closed).toEqual([[0, 4429]])
})

test('no error echoes a large input', async () => {
  const { ada, path } = await seated()
  const large = 'x'.repeat(5000)
  const answers = [
    await ada.post('/v1/matches', { game: large }),
    await ada.post('/v1/matches', { game: 'kings-corners', [large]: 1 }),
    await ada.post('/v1/matches', { game: 'kings-corners', practice: { deck: Array(52).fill(large.slice(0, 900)) } }),
    await ada.post(`${path}/moves`, `play ${large} N`),
    await ada.post(`${path}/moves`, `{"${large}`),
    await ada.get(`/v1/matches?game=${large}`),
    await ada.get(`/${large}`),
  ]
  for (const { status, text } of answers) expect([status >= 400, text.includes('x'.repeat(41))]).toEqual([true, false])
})
