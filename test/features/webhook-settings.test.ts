import { describe, expect, test } from 'vitest'
import { DAY, HOUR, MINUTE, SECOND } from '../../src/protocol/durations.ts'
import { clientFor, codeOf, ORIGIN, ok, signUp } from '../worker/support/api.ts'
import { create, FIXED_DEAL, seated } from '../worker/support/matches.ts'
import { passTime, stopTheClock, useSettings } from '../worker/support/objects.ts'
import { newReceiver, verified } from '../worker/support/receiver.ts'
import { accepted, hooked, textsOf } from '../worker/support/webhooks.ts'

stopTheClock()

const DISCORD_ID = '123456789012345678'
const pointerOf = async (pending) => (await pending).body.errors[0].pointer
const linesOf = async (receiver) => (await receiver.requests()).map(({ body }) => body.split('\n')[0])

describe.each(['seat', 'player'])('a %s’s webhook', (kind) => {
  test('that is given a new url sends its queue there at once, with the same secret', async () => {
    const [{ bo, hook, webhook, receiver, say, pass }, moved] = [await hooked(kind), newReceiver()]
    await receiver.answer(500)
    await say('Hello')
    await pass(HOUR)
    expect(await ok(bo.patch(hook, { url: moved.url }))).toMatchObject({ failingSince: null })
    const [request] = await moved.received(1)
    expect(verified(webhook.secret, request).data.event.data.text).toBe('Hello')
  })

  test('is made once for one Idempotency-Key, and a repeat gets its secret again', async () => {
    const { bo, id } = await seated()
    const body = { url: newReceiver().url, match: kind === 'seat' ? id : null }
    const make = (client, changes) => client.post('/v1/webhooks', { ...body, ...changes }, { 'idempotency-key': 'k' })
    const [first, second] = await Promise.all([make(bo), make(bo)])
    expect(second.body).toEqual(first.body)
    expect([first, second].filter(({ headers }) => headers.has('idempotent-replayed'))).toHaveLength(1)
    expect(await codeOf(make(bo, { format: 'ntfy' }))).toBe('idempotency-key-reused')
    expect(await codeOf(make(bo, { match: kind === 'seat' ? null : id }))).toBe('idempotency-key-reused')
    expect((await ok(bo.get('/v1/webhooks'))).items).toHaveLength(1)

    const app = clientFor((await ok(bo.post('/v1/me/tokens', { name: 'App', scope: 'play' }))).token)
    expect((await ok(make(app))).secret).not.toBe(first.body.secret)
  })
})

test('a token follows a new url on its own origin, and no other', async () => {
  const { bo, hook, receiver } = await hooked('player', { token: 'first' })
  const bearerAfter = async (changes) => {
    await ok(bo.patch(hook, changes))
    await ok(bo.post(`${hook}/test`))
    return (await receiver.requests()).at(-1).headers.authorization
  }
  expect(await bearerAfter({ url: `${receiver.url}/moved` })).toBe('Bearer first')
  await ok(bo.patch(hook, { url: receiver.url.replace('127.0.0.1', 'localhost') }))
  expect(await bearerAfter({ url: receiver.url })).toBeUndefined()
  expect(await bearerAfter({ token: 'second' })).toBe('Bearer second')
  expect(await bearerAfter({ token: null })).toBeUndefined()
})

test('a new url passes the address guard', async () => {
  const { bo, hook, receiver } = await hooked('player')
  await useSettings(bo.id, { PRIVATE_WEBHOOKS: 'deny' })
  expect(await pointerOf(bo.patch(hook, { url: receiver.url }))).toBe('/url')
})

test.each([
  ['standard', DISCORD_ID],
  ['ntfy', DISCORD_ID],
  ['discord', '@everyone'],
  ['discord', `&${DISCORD_ID}`],
  ['slack', '!channel'],
])('a %s webhook cannot mention %s', async (format, mention) => {
  const { bo, hook, receiver } = await hooked('player', { format })
  expect(await pointerOf(bo.post('/v1/webhooks', { url: receiver.url, format, mention }))).toBe('/mention')
  expect(await pointerOf(bo.patch(hook, { mention }))).toBe('/mention')
})

test('a channel that two seats have added hears each sentence once, and each is pinged on their own turn', async () => {
  const [{ ada, bo, id, path }, receiver] = [await seated(), newReceiver()]
  const body = { url: receiver.url, match: id, format: 'discord', events: ['turn.started', 'message.posted'] }
  await ok(ada.post('/v1/webhooks', { ...body, mention: '1' }))
  const bos = await ok(bo.post('/v1/webhooks', body))
  await ok(bo.patch(`/v1/webhooks/${bos.id}`, { mention: '2' }))
  for (const [player, rest, sent] of [
    [ada, 'moves', 'end'],
    [bo, 'moves', 'end'],
    [bo, 'messages', { text: 'Hi' }],
    [bo, 'messages', { text: 'Hi' }],
  ]) {
    await ok(player.post(`${path}/${rest}`, sent))
    await passTime(SECOND, [id])
  }
  const contents = (await receiver.requests()).map((request) => JSON.parse(request.body).content.slice(0, 13))
  expect(contents).toEqual(['<@2> Bo’s tur', '<@1> Ada’s tu', 'Kings Corners', 'Kings Corners'])
})

test('of a player’s two webhooks to one topic, the one that is on sends; standard ones both do', async () => {
  const { bo, hook, receiver, say, pass } = await hooked('player', { format: 'ntfy' })
  const program = newReceiver()
  for (const more of [{ url: receiver.url, format: 'ntfy' }, { url: program.url }, { url: program.url }]) {
    await ok(bo.post('/v1/webhooks', { events: ['message.posted'], ...more }))
  }
  await say('One')
  await pass(MINUTE)
  await ok(bo.patch(hook, { enabled: false }))
  await say('Two')
  await pass(MINUTE)
  expect((await linesOf(receiver)).map((line) => line.slice(-3))).toEqual(['One', 'Two'])
  expect(textsOf(await accepted(program))).toEqual(['One', 'One', 'Two', 'Two'])
})

test('Discord is called as its docs ask, and left alone while its allowance is spent', async () => {
  const { bo, hook, receiver, say, pass } = await hooked('seat', { format: 'discord' })
  await ok(bo.patch(hook, { url: `${receiver.url}/api/webhooks/1/key?thread_id=7` }))
  await receiver.answer(200, {
    headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset-after': '2.0' },
    body: '{}',
  })
  for (const text of ['One', 'Two']) await say(text)
  await pass(MINUTE)
  const [first, second] = await receiver.requests()
  expect(first.url).toMatch(/\/api\/v10\/webhooks\/1\/key\?thread_id=7&wait=true$/)
  expect(first.headers['user-agent']).toBe(`DiscordBot (${ORIGIN}, 1)`)
  expect(second.headers['webhook-timestamp'] - first.headers['webhook-timestamp']).toBe(2)
})

test('a player’s chat webhook with the default events is also told to start, of an expired turn, and to accept', async () => {
  const [ada, bo, chat, chosen] = [await signUp('Ada'), await signUp('Bo'), newReceiver(), newReceiver()]
  const webhook = await ok(ada.post('/v1/webhooks', { url: chat.url, format: 'ntfy' }))
  await ok(ada.post('/v1/webhooks', { url: chosen.url, format: 'ntfy', events: ['match.finished'] }))
  const { id, path, invite } = await create(ada, { ...FIXED_DEAL, autoStart: false, clock: { maxTimeouts: 1 } })
  const then = async (pending, time = MINUTE) => {
    const answer = await ok(pending)
    await passTime(time, [answer.id, ada.id])
  }
  await then(bo.post(`${path}/join`, { invite }))
  await then(ada.post(`${path}/start`), 3 * DAY + MINUTE)
  await then(bo.post(`${path}/rematch`))
  await passTime(MINUTE, [id, ada.id])
  expect(await linesOf(chat)).toEqual(
    expect.arrayContaining([
      'Kings Corners with Bo is full, and waits for you to start it.',
      'Your turn in Kings Corners with Bo ran out of time.',
      expect.stringContaining('You are invited to play Kings Corners with Bo. '),
    ]),
  )
  const { items } = await ok(ada.get(`/v1/webhooks/${webhook.id}/deliveries`))
  expect(items.filter(({ type }) => type === 'seat.joined')).toHaveLength(2)
  expect(await chosen.requests()).toHaveLength(1)
})
