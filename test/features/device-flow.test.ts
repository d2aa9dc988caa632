import { listDurableObjectIds, runInDurableObject } from 'cloudflare:test'
import { env, exports } from 'cloudflare:workers'
import * as openid from 'openid-client'
import { expect, onTestFinished, test, vi } from 'vitest'
import { Postcard } from '../../src/client/index.ts'
import { MINUTE, SECOND } from '../../src/protocol/durations.ts'
import { DEVICE_GRANT } from '../../src/protocol/oauth.ts'
import { clientFor, codeOf, nobody, ORIGIN, ok, signUp } from '../worker/support/api.ts'
import { create, seated } from '../worker/support/matches.ts'
import { stopTheClock, useSettings } from '../worker/support/objects.ts'
import { APP, beginDevice, formOf, newDevice, tokensOf } from '../worker/support/sign-in.ts'

stopTheClock()

const later = (time) => vi.setSystemTime(Date.now() + time)
const begin = (changes) => ok(beginDevice(changes))
const poll = ({ device_code }, changes, headers) =>
  nobody.post(
    '/oauth/token',
    formOf({ grant_type: DEVICE_GRANT, device_code, client_id: APP.client_id, ...changes }),
    headers,
  )
const errorOf = async (pending) => (await pending).body.error
const preview = ({ user_code }) => nobody.post('/v1/device-consents/preview', { code: user_code })
const allow = (player, { user_code }) => player.post('/v1/me/device-consents', { code: user_code })
const deny = ({ user_code }) => nobody.post('/v1/device-consents/deny', { code: user_code })

function inDirectories(read) {
  const one = (_, name) =>
    runInDurableObject(env.DIRECTORY.getByName(String(name)), (_, { storage }) => read(storage.sql))
  return Promise.all(Array.from({ length: 16 }, one))
}

const writesSoFar = () => inDirectories((sql) => sql.exec('SELECT total_changes() AS count').one().count)

async function storedRequests() {
  const has = (sql) => sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'device_requests'").toArray().length > 0
  return (await inDirectories((sql) => (has(sql) ? sql.exec('SELECT * FROM device_requests').toArray() : []))).flat()
}

/** A `fetch` for a client that polls. Its pauses move the stopped clock instead, and `onPoll` hears of each refusal. */
function polling(onPoll) {
  const { setTimeout } = globalThis
  const hurried = vi.spyOn(globalThis, 'setTimeout').mockImplementation((work, delay, ...rest) => {
    const isPause = /oauth|transport|openid/.test(new Error().stack) && delay <= 15 * SECOND
    if (isPause) later(delay)
    return setTimeout(work, isPause ? 0 : delay, ...rest)
  })
  onTestFinished(() => hurried.mockRestore())
  const heard = []
  async function fetch(url, { signal, ...init }) {
    const response = await exports.default.fetch(url, init)
    if (url.endsWith('/oauth/token') && !response.ok) await onPoll(heard.push((await response.clone().json()).error))
    return response
  }
  return { heard, fetch }
}

const CLIENTS = {
  async 'openid-client'(fetch) {
    const options = { algorithm: 'oauth2', [openid.customFetch]: fetch }
    const config = await openid.discovery(new URL(ORIGIN), APP.client_id, undefined, openid.None(), options)
    const begun = await openid.initiateDeviceAuthorization(config, { scope: 'play' })
    const finish = async () => {
      const { access_token, player } = await openid.pollDeviceAuthorizationGrant(config, { ...begun, interval: 1 })
      return { token: access_token, player }
    }
    return { begun, finish: () => finish().catch(({ error }) => error) }
  },
  async 'the typed client'(fetch) {
    const { oauth } = new Postcard({ url: ORIGIN, fetch })
    const pending = await oauth.beginDevice({ clientId: APP.client_id, scope: 'play' })
    const finish = () => oauth.finishDevice({ ...pending, intervalSeconds: 1 }).catch(({ code }) => code)
    return { begun: { user_code: pending.userCode }, finish }
  },
}

for (const [name, start] of Object.entries(CLIENTS)) {
  test(`${name} polls too fast, is slowed down, and gets its token`, async () => {
    const ada = await signUp()
    const { heard, fetch } = polling((count) => count === 3 && ok(allow(ada, begun)))
    const { begun, finish } = await start(fetch)
    const { token, player } = await finish()
    expect(heard).toEqual(['authorization_pending', 'slow_down', 'authorization_pending'])
    expect([player, (await ok(clientFor(token).get('/v1/me'))).id]).toEqual([ada.id, ada.id])
    expect((await tokensOf(ada))[1]).toMatchObject({ name: 'Linked by code', app: APP.client_id, scope: 'play' })
  })

  test.each([
    ['access_denied', (begun) => ok(deny(begun))],
    ['expired_token', () => later(10 * MINUTE - 1500)],
  ])(`${name} stops at %s`, async (error, happen) => {
    const { heard, fetch } = polling((count) => count === 1 && happen(begun))
    const { begun, finish } = await start(fetch)
    expect([await finish(), heard]).toEqual([error, ['authorization_pending', error]])
  })
}

test('the token has what the page showed, however the code is typed and however late the poll', async () => {
  const { ada, id, path } = await seated()
  const begun = await begin({ match: id })
  expect(begun.verification_uri_complete).toBe(`${ORIGIN}/device#${begun.user_code}`)
  const typed = { user_code: ` ${begun.user_code.toLowerCase().replaceAll('-', ' ')}\n` }
  expect(await ok(preview(typed))).toEqual({ app: APP.client_id, scope: 'read', match: id })
  await ok(allow(ada, typed))
  later(10 * MINUTE - 1)
  const app = clientFor((await ok(poll(begun))).access_token)
  await ok(app.get(path))
  expect(await codeOf(app.post(`${path}/moves`, 'end'))).toBe('insufficient-scope')
  expect(await codeOf(app.get((await create(ada)).path))).toBe('insufficient-scope')
})

test('the first to agree wins and may say so again, and a second use of the device code revokes its token', async () => {
  const [ada, bo, begun] = [await signUp(), await signUp('Bo'), await begin()]
  const statuses = await Promise.all([ada, bo].map((player) => codeOf(allow(player, begun))))
  expect(statuses.toSorted()).toEqual([204, 'not-found'])
  const winner = statuses[0] === 204 ? ada : bo
  const { access_token, player } = await ok(poll(begun))
  expect([player, await codeOf(allow(winner, begun))]).toEqual([winner.id, 204])
  expect([await codeOf(preview(begun)), await codeOf(deny(begun))]).toEqual(['not-found', 'not-found'])
  expect(await errorOf(poll(begun))).toBe('invalid_grant')
  expect(await codeOf(clientFor(access_token).get('/v1/me'))).toBe('unauthenticated')
})

test('a yes is undone by a no, by the expiry, and by signing out the device that gave it', async () => {
  const ada = await signUp()
  const laptop = await newDevice(ada)
  const [denied, late, orphan] = [await begin(), await begin(), await begin()]
  await Promise.all([allow(ada, denied), allow(ada, late), allow(laptop, orphan)].map(ok))
  await ok(deny(denied))
  expect([await codeOf(allow(ada, denied)), await errorOf(poll(denied))]).toEqual(['not-found', 'access_denied'])
  await ok(laptop.delete('/v1/me/tokens/current'))
  expect(await errorOf(poll(orphan))).toBe('invalid_grant')
  later(10 * MINUTE)
  expect([await codeOf(allow(ada, late)), await errorOf(poll(late))]).toEqual(['not-found', 'expired_token'])
  expect(await tokensOf(ada)).toHaveLength(1)
})

test('made-up codes and polls write nothing, and no number of them holds up the real one', async () => {
  const [ada, begun] = [await signUp(), await begin()]
  const written = async () => [await writesSoFar(), (await listDurableObjectIds(env.PLAYER)).length]
  const before = await written()
  for (let count = 10; count < 50; count++) {
    const madeUp = { user_code: `BDF-GHJ-KLM-N${count}`, device_code: `${begun.device_code.slice(0, -3)}_${count}` }
    for (const answer of [preview(madeUp), allow(ada, madeUp), deny(madeUp)])
      expect(await codeOf(answer)).toBe('not-found')
    for (const answer of [poll(madeUp), poll({ device_code: begun.user_code }), poll(begun, { client_id: 'Other' })])
      expect(await errorOf(answer)).toBe('invalid_grant')
  }
  expect([await errorOf(poll(begun)), await written()]).toEqual(['authorization_pending', before])
  await ok(allow(ada, begun))
  const stored = JSON.stringify(await storedRequests())
  for (const secret of [begun.device_code.slice(-20), begun.user_code]) expect(stored).not.toContain(secret)
  await ok(poll(begun))
})

test('a request that has expired is swept away by a later one', async () => {
  await begin({ client_id: 'Long gone' })
  const isKept = async () => JSON.stringify(await storedRequests()).includes('Long gone')
  expect(await isKept()).toBe(true)
  later(10 * MINUTE)
  // A request sweeps only the directory that it falls in, which is one of 16.
  for (let count = 0; count < 400 && (await isKept()); count++) await begin()
  expect(await isKept()).toBe(false)
})

test('polls do not use up the room to begin, and past their own limit they are only slowed down', async () => {
  const ada = await signUp()
  later(10 * MINUTE)
  await useSettings(ada.id, { RATE_LIMITS: 'on', WRITES_PER_MINUTE: 2, READS_PER_MINUTE: 3, WRITES_PER_DAY: 1 })
  const begun = await begin()
  for (let count = 0; count < 3; count++) await poll(begun)
  await ok(allow(ada, begun))
  expect(await errorOf(poll(begun))).toBe('slow_down')
  await begin()
  expect((await beginDevice()).status).toBe(429)
  later(MINUTE)
  await ok(poll(begun))
})

test.each([
  [{ scope: 'full' }, 'invalid_scope'],
  [{ client_id: undefined }, 'invalid_request'],
  [{ client_id: 'a'.repeat(201) }, 'invalid_request'],
  [{ client_id: 'a\u202eb' }, 'invalid_request'],
  [{ match: 'm_made-up' }, 'invalid_request'],
])('a request with %o is refused, and stores nothing', async (changes, error) => {
  const before = await writesSoFar()
  expect([await errorOf(beginDevice(changes)), await writesSoFar()]).toEqual([error, before])
})

test.each([
  ['Card+clock%3A+%C3%A9:', 'Card clock: é'],
  ['Cards & clocks:a-secret', 'Cards & clocks'],
  ['https://app.example.org:', 'https://app.example.org'],
])('the Basic header %s names the client %s, unless the form names one', async (credentials, app) => {
  const headers = { authorization: `Basic ${btoa(credentials)}` }
  const begun = await ok(nobody.post('/oauth/device', '', headers))
  expect((await ok(preview(begun))).app).toBe(app)
  await ok(allow(await signUp(), begun))
  expect(await errorOf(poll(begun, {}, headers))).toBe('invalid_grant')
  expect(await errorOf(poll(begun, { client_id: undefined }, { authorization: 'Basic ?' }))).toBe('invalid_request')
  await ok(poll(begun, { client_id: undefined }, headers))
})

test.each(['/device', '/device/'])('%s cannot be framed or cached', async (path) => {
  const { status, headers } = await exports.default.fetch(ORIGIN + path)
  expect([status, headers.get('x-frame-options'), headers.get('cache-control')]).toEqual([200, 'DENY', 'no-store'])
})
