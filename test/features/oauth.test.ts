import { listDurableObjectIds } from 'cloudflare:test'
import { env } from 'cloudflare:workers'
import { expect, test, vi } from 'vitest'
import { DAY, MINUTE } from '../../src/protocol/durations.ts'
import { clientFor, codeOf, nobody, ORIGIN, ok, signUp } from '../worker/support/api.ts'
import { failCalls } from '../worker/support/faults.ts'
import { create, seated } from '../worker/support/matches.ts'
import { evict, rows, stopTheClock, useSettings } from '../worker/support/objects.ts'
import { APP, appQuery, formOf, newDevice, tokensOf, VERIFIER } from '../worker/support/sign-in.ts'

stopTheClock()

const later = (time) => vi.setSystemTime(Date.now() + time)
const answerIn = (url) => Object.fromEntries(new URL(url).searchParams)
const consent = (player, changes) => player.post('/v1/me/consents', { query: appQuery(changes) })
const codeFor = async (player, changes) => answerIn((await ok(consent(player, changes))).url).code
const preview = (query) => ok(nobody.post('/v1/consents/preview', { query }))
const outcome = ({ status, body }) => [status, body.error]
const tokenForm = (code, changes) =>
  formOf({ grant_type: 'authorization_code', code, ...APP, code_verifier: VERIFIER, ...changes })
const exchange = (code, changes) => nobody.post('/oauth/token', tokenForm(code, changes))

async function appFor(player, changes) {
  return clientFor((await ok(exchange(await codeFor(player, changes)))).access_token)
}

test('consent gives a code, with the state and the issuer, and the code an ordinary token that lasts', async () => {
  const { ada, path } = await seated()
  const { url } = await ok(consent(ada, { scope: 'play', state: 'a b&c=é' }))
  expect(url.startsWith(`${APP.redirect_uri}?`)).toBe(true)
  expect(answerIn(url)).toEqual({ code: expect.any(String), state: 'a b&c=é', iss: ORIGIN })
  expect(await tokensOf(ada)).toHaveLength(1)
  await evict(ada.id)
  const { body, headers } = await exchange(answerIn(url).code)
  expect(body).toEqual({
    access_token: expect.any(String),
    token_type: 'Bearer',
    scope: 'play',
    match: null,
    player: ada.id,
  })
  expect([headers.get('cache-control'), headers.get('access-control-allow-origin')]).toEqual(['no-store', '*'])
  expect((await tokensOf(ada))[1]).toMatchObject({ name: 'app.example.org', app: 'Card clock', scope: 'play' })
  await ok(clientFor(body.access_token).post(`${path}/moves`, 'end'))
  later(400 * DAY)
  await ok(clientFor(body.access_token).get('/v1/me'))
})

test('the scope is read unless play is asked for, and a match limits the token to it', async () => {
  const { ada, id, path } = await seated()
  const [reader, forMatch] = [await appFor(ada), await appFor(ada, { scope: 'read play', match: id })]
  expect(await codeOf(reader.post(`${path}/moves`, 'end'))).toBe('insufficient-scope')
  expect(await codeOf(forMatch.get((await create(ada)).path))).toBe('insufficient-scope')
  expect(await codeOf(forMatch.post(`${path}/moves`, 'end'))).toBe(200)
})

test.each([
  ['a wrong verifier', { code_verifier: 'a'.repeat(43) }, 'invalid_grant'],
  ['the challenge for a verifier', { code_verifier: answerIn(`x:?${appQuery()}`).code_challenge }, 'invalid_grant'],
  ['no verifier', { code_verifier: undefined }, 'invalid_request'],
  ['another client', { client_id: 'card clock' }, 'invalid_grant'],
  ['another redirect', { redirect_uri: `${APP.redirect_uri}/` }, 'invalid_grant'],
  ['no redirect', { redirect_uri: undefined }, 'invalid_request'],
  ['another grant', { grant_type: 'refresh_token' }, 'unsupported_grant_type'],
])('%s is refused, makes no token, and leaves the code to its app', async (_, changes, error) => {
  const ada = await signUp()
  const code = await codeFor(ada)
  expect(outcome(await exchange(code, changes))).toEqual([400, error])
  expect(await tokensOf(ada)).toHaveLength(1)
  await ok(exchange(code))
})

test('a code works for a minute, and dies with the token that consented', async () => {
  const ada = await signUp()
  const laptop = await newDevice(ada)
  const [early, late, orphan] = [await codeFor(ada), await codeFor(ada), await codeFor(laptop)]
  await ok(laptop.delete('/v1/me/tokens/current'))
  later(MINUTE - 1)
  expect([(await exchange(early)).status, outcome(await exchange(orphan))]).toEqual([200, [400, 'invalid_grant']])
  later(1)
  expect(outcome(await exchange(late))).toEqual([400, 'invalid_grant'])
  expect(await tokensOf(ada)).toHaveLength(2)
})

test('using a code again, however late, revokes its token, but not without the verifier', async () => {
  const ada = await signUp()
  const code = await codeFor(ada)
  const app = clientFor((await ok(exchange(code))).access_token)
  later(DAY)
  await codeFor(ada)
  await exchange(code, { code_verifier: 'a'.repeat(43) })
  await ok(app.get('/v1/me'))
  expect(outcome(await exchange(code))).toEqual([400, 'invalid_grant'])
  expect([await codeOf(app.get('/v1/me')), (await tokensOf(ada)).length]).toEqual(['unauthenticated', 1])
  expect(outcome(await exchange(code))).toEqual([400, 'invalid_grant'])
})

test('of simultaneous uses of a code, one is answered with a token', async () => {
  const code = await codeFor(await signUp())
  const answers = await Promise.all([1, 2, 3].map(() => exchange(code)))
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 400, 400])
})

test('a made-up code stores nothing, and a code and a token cannot stand in for each other', async () => {
  const ada = await signUp()
  const code = await codeFor(ada)
  const players = async () => (await listDurableObjectIds(env.PLAYER)).length
  const before = await players()
  for (const madeUp of ['x', `pcc_${'A'.repeat(75)}`, `${code.slice(0, -8)}AAAAAAAA`, ada.token])
    expect(outcome(await exchange(madeUp))).toEqual([400, 'invalid_grant'])
  expect([await codeOf(clientFor(code).get('/v1/me')), await players()]).toEqual(['unauthenticated', before])
  expect(JSON.stringify(await rows(ada.id, 'SELECT * FROM authorizations'))).not.toContain(code.slice(-32))
})

test('an app displaces no token: at the limit, consent and exchange are refused until one is revoked', async () => {
  const ada = await signUp()
  const early = await codeFor(ada)
  for (let count = 1; count < 20; count++) await appFor(ada)
  expect(await codeOf(consent(ada))).toBe('limit-reached')
  expect(outcome(await exchange(early))).toEqual([400, 'invalid_grant'])
  await ok(ada.delete(`/v1/me/tokens/${(await tokensOf(ada))[1].id}`))
  await appFor(ada)
})

test('an app can give its token back, twice over, but a last way in stays', async () => {
  const ada = await signUp()
  const app = await appFor(ada)
  await ok(app.get('/v1/me'))
  const revoke = (token) => nobody.post('/oauth/revoke', formOf({ token }))
  for (const token of [app.token, app.token, 'made-up']) expect((await revoke(token)).status).toBe(200)
  expect(await codeOf(app.get('/v1/me'))).toBe('unauthenticated')
  expect(outcome(await revoke(ada.token))).toEqual([400, 'unsupported_token_type'])
  expect(outcome(await revoke(undefined))).toEqual([400, 'invalid_request'])
})

test('whatever goes wrong at the token endpoint is told in OAuth’s own form', async () => {
  const ada = await signUp()
  const code = await codeFor(ada)
  for (const body of [{ code }, `${tokenForm(code)}&code=x`, 'x'.repeat(70_000), Uint8Array.of(0xff, 0x80, 0x81)])
    expect(outcome(await nobody.post('/oauth/token', body))).toEqual([400, 'invalid_request'])
  const mend = failCalls('SignInFeature', 'redeemAuthorization')
  expect(outcome(await exchange(code))).toEqual([503, 'temporarily_unavailable'])
  mend()
  await useSettings(ada.id, { RATE_LIMITS: 'on', WRITES_PER_MINUTE: 1 })
  await ok(exchange(code))
  expect(outcome(await exchange(code))).toEqual([429, 'temporarily_unavailable'])
})

test.each([
  ['https://app.example.org/back?from=a%20b', 'app.example.org'],
  ['https://аpp.example/', 'xn--pp-6kc.example'],
  ['http://127.0.0.1:9000/', '127.0.0.1:9000'],
  ['http://[::1]:9000/', '[::1]:9000'],
  ['http://localhost/', 'localhost'],
  ['com.example.app:/back', 'com.example.app'],
  ['com.example.app://trusted.example/', 'com.example.app'],
])('%s is a sound redirect, which the page names as %s', async (redirect_uri, destination) => {
  expect(await preview(appQuery({ redirect_uri }))).toMatchObject({ destination, error: null })
  const { url } = await ok(consent(await signUp(), { redirect_uri }))
  expect(url.startsWith(new URL(redirect_uri).href)).toBe(true)
  await ok(exchange(answerIn(url).code, { redirect_uri }))
})

test.each([
  undefined,
  '/back',
  'http://app.example.org/',
  'http://127.0.0.1.evil.example/',
  'https://app.example.org/#',
  'https://trusted.example@evil.example/',
  'javascript:alert(1)',
  'data:text/html,x',
  'myapp://back',
  `https://app.example.org/${'a'.repeat(2000)}`,
])('nothing at all is sent to the redirect %#', async (redirect_uri) => {
  expect(await preview(appQuery({ redirect_uri }))).toMatchObject({ destination: null, refusalUrl: null, asks: null })
  expect(await codeOf(consent(await signUp(), { redirect_uri }))).toBe('invalid-request')
})

test.each([
  [{ scope: 'full' }, 'invalid_scope'],
  [{ scope: 'play full' }, 'invalid_scope'],
  [{ response_type: 'token' }, 'unsupported_response_type'],
  [{ code_challenge_method: 'plain' }, 'invalid_request'],
  [{ code_challenge: undefined }, 'invalid_request'],
  [{ client_id: undefined }, 'invalid_request'],
  [{ client_id: 'a'.repeat(201) }, 'invalid_request'],
  [{ client_id: 'a\u202eb' }, 'invalid_request'],
  [{ match: 'm_made-up' }, 'invalid_request'],
])('a link with %o gets no code, and only a click takes %s back', async (changes, error) => {
  const query = appQuery({ ...changes, state: 's' })
  expect(answerIn((await preview(query)).refusalUrl)).toMatchObject({ error, state: 's', iss: ORIGIN })
  expect(await codeOf(consent(await signUp(), changes))).toBe('invalid-request')
  expect(outcome(await nobody.get(`/oauth/authorize?${query}`))).toEqual([400, error])
  expect((await nobody.get(`/oauth/authorize?${query}`, { accept: 'text/html' })).status).toBe(400)
})

test('the consent page cannot be framed or cached, sends no referrer, and does not redirect a player', async () => {
  const { status, headers } = await (await signUp()).get(`/oauth/authorize?${appQuery()}`)
  expect([status, Object.fromEntries(headers)]).toMatchObject([
    200,
    {
      'content-security-policy': expect.stringContaining("frame-ancestors 'none'"),
      'x-frame-options': 'DENY',
      'cache-control': 'no-store',
      'referrer-policy': 'no-referrer',
    },
  ])
})
