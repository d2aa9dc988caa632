import { build } from 'esbuild'
import { Webhook } from 'standardwebhooks'
import { expect, test } from 'vitest'
import { ConnectionError, Postcard, parseInvite, verifyWebhook } from '../../src/client/index.ts'
import { startProxy } from './support/proxy.ts'
import { serve } from './support/server.ts'

const SHORT = { game: 'kings-corners', options: { maxDeals: 1 }, practice: { seed: 'client', firstSeat: 0 } }

async function signedUp(server, name, via = server) {
  const { token } = await new Postcard({ url: server.url }).signUp(name)
  return new Postcard({ url: via.url, token })
}

const problem = (status, code, retryAfter) => ({
  status,
  headers: { 'content-type': 'application/problem+json', 'retry-after': String(retryAfter) },
  body: JSON.stringify({ status, code, detail: 'Later.' }),
})

test('through a proxy that drops every third answer, a match is finished with no move played twice', async () => {
  const server = await serve()
  const proxy = await startProxy(server, (count) => (count % 3 === 1 ? 'drop' : null))
  const ada = await signedUp(server, 'Ada', proxy)
  const { id } = await ada.matches.create({ ...SHORT, bots: ['standard'] })
  const sent = []
  for (
    let match = await ada.matches.waitForTurn(id);
    match.status === 'active';
    match = await ada.matches.waitForTurn(id)
  ) {
    sent.push(match.you.legalMoves[0].notation)
    await ada.matches.play(match, sent.at(-1))
  }
  const { moves, result } = await ada.matches.record(id)
  expect(moves.filter(({ seat }) => seat === 0).map(({ notation }) => notation)).toEqual(sent)
  expect(result.reason).toBe('played-out')
  const keys = proxy.requests
    .filter(({ path }) => path.endsWith('/moves'))
    .map(({ headers }) => headers['idempotency-key'])
  expect([new Set(keys).size, keys.length > sent.length]).toEqual([sent.length, true])
  await expect.poll(async () => (await ada.inbox().all()).map((item) => item.id), { timeout: 10_000 }).toEqual([id])
})

test('a 429, a 503 and a gateway’s own error are tried again, but not a long wait or a request that would act twice', async () => {
  const server = await serve()
  const script = [
    problem(429, 'rate-limited', 1),
    problem(503, 'unavailable', 0),
    { status: 502, body: '<html>' },
    null,
    problem(429, 'rate-limited', 3600),
    'drop',
  ]
  const proxy = await startProxy(server, (count) => script[count - 1])
  const ada = await signedUp(server, 'Ada', proxy)
  expect((await ada.me()).name).toBe('Ada')
  await expect(ada.me()).rejects.toMatchObject({ code: 'rate-limited', status: 429 })
  await expect(ada.createToken({ name: 'App', scope: 'read' })).rejects.toBeInstanceOf(ConnectionError)
  expect(await ada.tokens().all()).toHaveLength(2)
})

test('a refusal is thrown with its code, and an old view of the match cannot move', async () => {
  const ada = await signedUp(await serve(), 'Ada')
  const match = await ada.matches.create({ ...SHORT, bots: ['standard'] })
  await expect(ada.matches.play(match, 'move NE N')).rejects.toMatchObject({
    code: 'illegal-move',
    problem: { reason: 'corner-cannot-move' },
  })
  await ada.matches.play(match, [{ type: 'end' }])
  await expect(ada.matches.play(match, 'end')).rejects.toMatchObject({ code: 'stale-version' })
})

test.each([true, false])(
  'following gives each event once and in order, across drops and pages (sockets: %s)',
  async (sockets) => {
    const server = await serve({ flags: ['--no-rate-limits'] })
    const proxy = await startProxy(server, (count) => (count % 4 === 0 ? 'drop' : null), { sockets })
    const [ada, bo] = [await signedUp(server, 'Ada'), await signedUp(server, 'Bo', proxy)]
    const { id, invite } = parseInvite((await ada.matches.create(SHORT)).invite.url)
    await bo.matches.join(id, { invite })
    for (let count = 0; count < 210; count++) await ada.matches.say(id, 'Backlog')
    const [seen, connection] = [[], []]
    const following = (async () => {
      for await (const event of bo.matches.follow(id, { onConnection: (up) => connection.push(up) })) seen.push(event)
    })()
    for (let round = 0; round < 4; round++) {
      if (sockets) await expect.poll(() => proxy.tunnels.length, { timeout: 10_000 }).toBe(round + 1)
      const { match } = await ada.matches.say(id, `Round ${round}`)
      await expect.poll(() => seen.length, { timeout: 10_000 }).toBe(match.lastEvent)
      proxy.tunnels.at(-1)?.destroy()
    }
    await ada.matches.resign(id)
    await following
    expect(seen).toEqual(await bo.matches.events(id).all())
    expect(connection.slice(0, 2)).toEqual([false, true])
  },
)

test('waiting for a turn outlasts more failures than a request is given', async () => {
  const server = await serve()
  const proxy = await startProxy(server, (count) => (count > 1 && count < 5 ? { status: 502 } : null))
  const [ada, { token }] = [await signedUp(server, 'Ada'), await new Postcard({ url: server.url }).signUp('Bo')]
  const { id, invite } = await ada.matches.create(SHORT)
  const match = await ada.withToken(token).matches.join(id, { invite: invite.code })
  const waiting = new Postcard({ url: proxy.url, token, retries: 0 }).matches.waitForTurn(id)
  await expect.poll(() => proxy.requests.length, { timeout: 10_000 }).toBe(5)
  await ada.matches.play(match, 'end')
  expect((await waiting).turn.seat).toBe(1)
})

test('following the inbox gives each match as it changes, until it is aborted', async () => {
  const ada = await signedUp(await serve(), 'Ada')
  const [stop, statuses] = [new AbortController(), []]
  const { id } = await ada.matches.create({ ...SHORT, bots: ['standard'] })
  for await (const item of ada.followInbox({ signal: stop.signal })) {
    statuses.push(item.status)
    if (item.yourTurn) await ada.matches.resign(id)
    else stop.abort()
  }
  expect(statuses).toEqual(['active', 'finished'])
})

test('following the inbox tells of a match that is left, and goes on over HTTP where sockets are barred', async () => {
  const server = await serve()
  const { token } = await new Postcard({ url: server.url }).signUp('Ada')
  const [ada, bo] = [new Postcard({ url: server.url, token }), await signedUp(server, 'Bo')]
  const { id, invite } = await bo.matches.create({ ...SHORT, autoStart: false })
  await ada.matches.join(id, { invite: invite.code })
  const [stop, removed] = [new AbortController(), []]
  const onRemoved = (match) => removed.push(match) && stop.abort()
  for await (const item of ada.followInbox({ signal: stop.signal, onRemoved })) await ada.matches.leave(item.id)
  expect(removed).toEqual([id])

  const proxy = await startProxy(server, () => null, { sockets: false })
  const barred = new Postcard({ url: proxy.url, token }).followInbox()
  const next = barred.next()
  await ada.matches.join(id, { invite: invite.code })
  expect((await next).value).toMatchObject({ id, seat: 1 })
})

test('a webhook is verified only with the right secret, body and time', async () => {
  const [secret, other] = ['one', 'two'].map((text) => `whsec_${btoa(text.repeat(10))}`)
  const body = '{"type":"webhook.test","note":"é"}'
  const headersAt = (time) => ({
    'Webhook-Id': 'd_1',
    'webhook-timestamp': String(Math.floor(time / 1000)),
    'webhook-signature': `v1,not*base64 ${new Webhook(secret).sign('d_1', new Date(time), body)}`,
  })
  const fresh = headersAt(Date.now())
  expect(await verifyWebhook(secret, body, fresh)).toEqual(await verifyWebhook(secret, body, new Headers(fresh)))
  await expect(verifyWebhook(other, body, fresh)).rejects.toThrow('No signature fits')
  await expect(verifyWebhook(secret, `${body} `, fresh)).rejects.toThrow('No signature fits')
  await expect(verifyWebhook(secret, body, headersAt(Date.now() - 600_000))).rejects.toThrow('five minutes')
  await expect(verifyWebhook(secret, body, {})).rejects.toThrow('header is missing')
})

test('the client pulls in no code but its own, and the wording that it shares with the server', async () => {
  const { metafile } = await build({ entryPoints: ['src/client/index.ts'], bundle: true, write: false, metafile: true })
  expect(Object.keys(metafile.inputs).filter((path) => !path.startsWith('src/client/'))).toEqual([
    'src/cards/words.ts',
    'src/protocol/wording.ts',
  ])
})
