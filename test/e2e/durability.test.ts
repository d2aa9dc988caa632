import { randomBytes } from 'node:crypto'
import { Webhook } from 'standardwebhooks'
import { expect, test } from 'vitest'
import { expectFitsSchema } from '../support/openapi-check.ts'
import { call, playOneMove, startMatch } from './support/api.ts'
import { startReceiver } from './support/receiver.ts'
import { filesIn, serve } from './support/server.ts'

test.each(['kings-corners', 'royal-towers'])('after kill -9, every answered move of %s is there', async (game) => {
  let server = await serve()
  const match = await startMatch(server, game)
  const answered = []
  for (let life = 0; life < 3; life++) {
    let last = null
    for (let move = 0; move < 2; move++) {
      last = await playOneMove(server, match)
      expect(last.status).toBe(200)
      answered.push(...last.body.events.filter(({ type }) => type === 'move.made'))
    }
    await server.kill('SIGKILL')
    server = await serve({ data: server.data })

    const token = match.tokens[last.body.match.you.seat]
    const { version, table, you } = last.body.match
    expect((await call(server, 'GET', match.path, { token })).body).toMatchObject({ version, table, you })
    const events = (await call(server, 'GET', `${match.path}/events?limit=200`, { token })).body.items
    const stored = events.filter(({ type }) => type === 'move.made')
    expect(stored.map(({ seq, data }) => [seq, data])).toEqual(answered.map(({ seq, data }) => [seq, data]))
  }
  expect(answered).toHaveLength(6)
})

test('after kill -9, a pending webhook arrives with no request to prompt it, signed and unchanged', async () => {
  const receiver = await startReceiver(503)
  const server = await serve()
  const match = await startMatch(server)
  const webhook = await call(server, 'POST', '/v1/webhooks', {
    token: match.tokens[0],
    body: { url: receiver.url, match: match.id, events: ['turn.started'] },
  })
  const { turn } = (await call(server, 'GET', match.path, { token: match.tokens[0] })).body
  await call(server, 'POST', `${match.path}/moves`, { token: match.tokens[turn.seat], body: { moves: ['end'] } })
  await expect.poll(() => receiver.requests.length, { timeout: 10_000 }).toBeGreaterThan(0)

  await server.kill('SIGKILL')
  receiver.status = 204
  await serve({ data: server.data, port: server.port })

  const accepted = () => receiver.requests.find(({ status }) => status === 204)
  await expect.poll(accepted, { timeout: 50_000 }).toBeDefined()
  const [refused] = receiver.requests
  const { body, headers } = accepted()
  const payload = new Webhook(webhook.body.secret).verify(body, headers)
  expect(payload).toMatchObject({
    type: 'turn.started',
    data: { match: { id: match.id }, event: { seat: 1 - turn.seat } },
  })
  expectFitsSchema('WebhookPayload', payload)
  expect([headers['webhook-id'], body]).toEqual([refused.headers['webhook-id'], refused.body])
})

test('a made-up id or token makes no file, and nor does a real one from another server', async () => {
  const [server, other] = await Promise.all([serve(), serve()])
  const real = await startMatch(server)
  const foreign = await startMatch(other)
  const databases = () => filesIn(server.data).filter((name) => name.endsWith('.sqlite'))
  const before = databases()
  expect(before.length).toBeGreaterThanOrEqual(3)

  const misspelt = (text, at) => text.slice(0, at) + (text[at] === 'a' ? 'b' : 'a') + text.slice(at + 1)
  const [token] = real.tokens
  for (const id of ['nonsense', randomBytes(32).toString('hex'), misspelt(real.id, 12), foreign.id]) {
    expect((await call(server, 'GET', `/v1/matches/${id}`, { token })).status).toBe(404)
    expect((await call(server, 'POST', `/v1/matches/${id}/join`, { token })).status).toBe(404)
  }
  for (const token of ['nonsense', misspelt(real.tokens[0], 12), foreign.tokens[0]]) {
    expect((await call(server, 'GET', '/v1/me', { token })).status).toBe(401)
  }
  expect(databases()).toEqual(before)
})
