import { listDurableObjectIds, runInDurableObject } from 'cloudflare:test'
import { env } from 'cloudflare:workers'
import { expect, test, vi } from 'vitest'
import manifest from '../../package.json' with { type: 'json' }
import { codeKey, newCodeText } from '../../src/objects/player/sign-in/code-text.ts'
import { DAY, HOUR, MINUTE } from '../../src/protocol/durations.ts'
import { clientFor, codeOf, nobody, ORIGIN, ok, signUp } from '../worker/support/api.ts'
import { failCalls } from '../worker/support/faults.ts'
import { seated } from '../worker/support/matches.ts'
import { evict, rows, START, stopTheClock, useSettings } from '../worker/support/objects.ts'
import { newCode, newDevice, tokensOf, tryCode } from '../worker/support/sign-in.ts'
import { connect } from '../worker/support/sockets.ts'

stopTheClock()

const later = (time) => vi.setSystemTime(Date.now() + time)
const signOut = (client) => codeOf(client.delete('/v1/me/tokens/current'))
const works = async (client) => (await client.get('/v1/me')).status === 200

async function directoryRows() {
  const read = (_, { storage: { sql } }) =>
    sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'entries'").toArray().length > 0
      ? sql.exec('SELECT * FROM entries').toArray()
      : []
  const ids = await listDurableObjectIds(env.DIRECTORY)
  return (await Promise.all(ids.map((id) => runInDurableObject(env.DIRECTORY.get(id), read)))).flat()
}

test('the server says its version, and whether signing up takes a code', async () => {
  const ada = await signUp()
  expect(await ok(nobody.get('/v1/server'))).toMatchObject({ version: manifest.version, signupCode: false })
  await useSettings(ada.id, { SIGNUP_CODE: 'sesame' })
  const { body, text } = await nobody.get('/v1/server')
  expect([body.signupCode, text.includes('sesame')]).toEqual([true, false])
})

test('a code gives another device a full token of its own, once', async () => {
  const ada = await signUp()
  const { code, url, expiresAt } = await ok(ada.post('/v1/me/sign-in-codes'))
  expect(code).toMatch(/^[0-9A-HJKMNP-TV-Z]{4}(-[0-9A-HJKMNP-TV-Z]{4}){2}$/)
  expect([url, Date.parse(expiresAt)]).toEqual([`${ORIGIN}/sign-in#${code}`, START + 10 * MINUTE])
  await evict(ada.id)
  const { player, token } = await ok(tryCode(code))
  expect([player.id, token === ada.token]).toEqual([ada.id, false])
  expect(await codeOf(tryCode(code))).toBe('unauthenticated')
  expect(await tokensOf(clientFor(token))).toMatchObject([
    { current: false },
    { name: 'Laptop', scope: 'full', current: true, app: null },
  ])
})

test('a code is read in any case and grouping, and with letters for the digits that they look like', async () => {
  const ada = await signUp()
  for (const spell of [(code) => code.toLowerCase(), (code) => ` ${[...code.replaceAll('-', '')].join('\u00a0')}\n`])
    expect(await codeOf(tryCode(spell(await newCode(ada))))).toBe(201)
  expect(codeKey('OoIi–Ll23—4567')).toBe(codeKey('0011-1123-4567'))
  expect(codeKey('0011-1123-4568')).not.toBe(codeKey('0011-1123-4567'))
})

test('a code works for ten minutes, and a late one makes no token', async () => {
  const ada = await signUp()
  const [early, late] = [await newCode(ada), await newCode(ada)]
  later(10 * MINUTE - 1)
  expect(await codeOf(tryCode(early))).toBe(201)
  later(1)
  expect(await codeOf(tryCode(late))).toBe('unauthenticated')
  expect(await tokensOf(ada)).toHaveLength(2)
})

test('of simultaneous uses of a code, one wins', async () => {
  const ada = await signUp()
  const code = await newCode(ada)
  const answers = await Promise.all([1, 2, 3, 4].map(() => tryCode(code)))
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 401, 401, 401])
  expect(await tokensOf(ada)).toHaveLength(2)
})

test('a code dies with the token that made it, with the account, and behind five newer ones', async () => {
  const ada = await signUp()
  const laptop = await newDevice(ada)
  const codes = [await newCode(laptop)]
  for (let made = 0; made < 6; made++) codes.push(await newCode(ada))
  expect(await signOut(laptop)).toBe(204)
  expect(await Promise.all(codes.slice(0, 3).map(async (code) => (await tryCode(code)).status))).toEqual([
    401, 401, 201,
  ])
  await ok(ada.delete('/v1/me'))
  expect(await codeOf(tryCode(codes[6]))).toBe('unauthenticated')
})

test('a code outlasts a bad name, and a player who cannot be reached', async () => {
  const code = await newCode(await signUp())
  expect(await codeOf(nobody.post('/v1/sign-in/code', { code, name: '' }))).toBe('invalid-request')
  const mend = failCalls('SignInFeature', 'withCode')
  expect(await codeOf(tryCode(code))).toBe('unavailable')
  mend()
  expect(await codeOf(tryCode(code))).toBe(201)
})

test('made-up codes store nothing, and a real one is stored only as a hash', async () => {
  const ada = await signUp()
  const code = await newCode(ada)
  const stored = async () => [await directoryRows(), await listDurableObjectIds(env.PLAYER)].map(({ length }) => length)
  const before = await stored()
  for (const madeUp of ['', 'é', ...Array.from({ length: 60 }, newCodeText)])
    expect(await codeOf(tryCode(madeUp))).toBe('unauthenticated')
  expect(await stored()).toEqual(before)
  expect((await listDurableObjectIds(env.DIRECTORY)).length).toBeLessThanOrEqual(16)
  const kept = JSON.stringify([await directoryRows(), await rows(ada.id, 'SELECT * FROM sign_in_codes')])
  expect(kept).toContain(codeKey(code))
  expect(kept.replaceAll('-', '')).not.toContain(code.replaceAll('-', ''))
})

test('a right code works after any number of wrong ones from the same address', async () => {
  const ada = await signUp()
  await useSettings(ada.id, { RATE_LIMITS: 'on', WRITES_PER_DAY: 10 })
  const here = { 'cf-connecting-ip': '203.0.113.1' }
  const guesses = await Promise.all(Array.from({ length: 50 }, () => tryCode(newCodeText(), here)))
  expect(guesses.map(({ status }) => status)).toEqual(Array(50).fill(401))
  expect(await codeOf(tryCode(await newCode(ada), here))).toBe(201)
})

test('sign-ins have 20 tokens of their own, and the one unused for longest makes room', async () => {
  const { ada, path } = await seated()
  const devices = []
  for (let count = 0; count < 20; count++) {
    devices.push(await newDevice(ada))
    if (count === 1) devices[1].socket = await connect(devices[1], `${path}/socket`)
    later(MINUTE)
  }
  await ok(devices[0].get('/v1/me'))
  for (let count = 0; count < 19; count++) await ok(ada.post('/v1/me/tokens', { name: 'App', scope: 'read' }))
  const newest = await newDevice(ada)
  await devices[1].socket.closed()
  const lost = (await Promise.all([...devices, newest, ada].map(works))).flatMap((kept, index) => (kept ? [] : index))
  expect([lost, (await tokensOf(ada)).length]).toEqual([[1], 40])
})

test('a token shows the day on which it was last used', async () => {
  const ada = await signUp()
  const laptop = await newDevice(ada)
  const lastUsed = async () => (await tokensOf(ada))[1].lastUsedAt
  expect(await lastUsed()).toBeNull()
  await ok(laptop.get('/v1/me'))
  later(2 * DAY + HOUR)
  expect(await lastUsed()).toBe('2040-03-01T00:00:00.000Z')
  await ok(laptop.get('/v1/games'))
  expect(await lastUsed()).toBe('2040-03-03T00:00:00.000Z')
})

test('once the phone has signed out, the laptop is the last way in and cannot be revoked', async () => {
  const phone = await signUp()
  const laptop = await newDevice(phone)
  expect(await signOut(phone)).toBe('last-token')
  await ok(laptop.get('/v1/me'))
  expect([await signOut(phone), await works(phone)]).toEqual([204, false])
  const [own] = await tokensOf(laptop)
  expect([await codeOf(laptop.delete(`/v1/me/tokens/${own.id}`)), await signOut(laptop)]).toEqual([
    'last-token',
    'last-token',
  ])
})

test('no cache may keep a code, or the token that it gives', async () => {
  const made = await (await signUp()).post('/v1/me/sign-in-codes')
  for (const { headers } of [made, await tryCode(made.body.code)])
    expect(headers.get('cache-control')).toContain('no-store')
})
