import { exports } from 'cloudflare:workers'
import { expect, test, vi } from 'vitest'
import { MINUTE } from '../../src/protocol/durations.ts'
import { newAuthenticator } from '../support/authenticator.ts'
import { clientFor, codeOf, nobody, ok, signUp } from './support/api.ts'
import { failCalls } from './support/faults.ts'
import { evict, rows, stopTheClock } from './support/objects.ts'
import { creationOptions, newDevice, newPasskey, requestOptions, tokensOf } from './support/sign-in.ts'

stopTheClock()

const later = (time) => vi.setSystemTime(Date.now() + time)
const signIn = (credential, headers) => nobody.post('/v1/sign-in/passkey', { name: 'Laptop', credential }, headers)
const add = (player, credential) => player.post('/v1/me/passkeys', { name: 'Phone', credential })
const passkeysOf = async (player) => (await ok(player.get('/v1/me/passkeys'))).items

async function adaWithPasskey() {
  const ada = await signUp()
  const { authenticator, passkey } = await newPasskey(ada)
  const answer = async (how, changes) => authenticator.get({ ...(await requestOptions()), ...changes }, how)
  return { ada, authenticator, passkey, answer }
}

test('a passkey signs its player in with no name, and each sign-in has a token of its own', async () => {
  const { ada, passkey, answer } = await adaWithPasskey()
  expect(await passkeysOf(ada)).toEqual([passkey])
  await evict(ada.id)
  const [first, second] = [await ok(signIn(await answer())), await ok(signIn(await answer()))]
  expect([first.player.id, second.player.id]).toEqual([ada.id, ada.id])
  expect(await tokensOf(clientFor(second.token))).toMatchObject([
    { current: false },
    { name: 'Laptop', scope: 'full', current: false },
    { name: 'Laptop', scope: 'full', current: true },
  ])
})

test('an answer works once: of simultaneous uses one wins, and a replay is refused', async () => {
  const { ada, answer } = await adaWithPasskey()
  const credential = await answer()
  const answers = await Promise.all([1, 2, 3].map(() => signIn(credential)))
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 401, 401])
  await evict(ada.id)
  later(9 * MINUTE)
  await ok(signIn(await answer()))
  expect((await signIn(credential)).status).toBe(401)
  expect(await tokensOf(ada)).toHaveLength(3)
})

const WRONG_ANSWERS = {
  'from another origin': ({ answer }) => answer({ origin: 'https://evil.example' }),
  'from another port': ({ answer }) => answer({ origin: 'https://postcard.test:8443' }),
  'for another host': ({ answer }) => answer({}, { rpId: 'evil.example' }),
  'to a made-up challenge': ({ answer }) => answer({}, { challenge: '9'.repeat(72) }),
  'to a challenge whose expiry was put off': async ({ answer }) =>
    answer({}, { challenge: `9${(await requestOptions()).challenge.slice(1)}` }),
  'to a challenge for adding a passkey': async ({ ada, answer }) =>
    answer({}, { challenge: (await creationOptions(ada)).challenge }),
  'that is ten minutes late': async ({ answer }) => {
    const credential = await answer()
    later(10 * MINUTE)
    return credential
  },
  'with another key’s signature': async ({ answer }) => {
    const [own, { answer: other }] = [await answer(), await adaWithPasskey()]
    return { ...own, response: { ...(await other()).response, userHandle: own.response.userHandle } }
  },
  'from another player’s passkey': async ({ ada }) => {
    const other = await (await adaWithPasskey()).answer()
    return { ...other, response: { ...other.response, userHandle: ada.id.slice(2) } }
  },
  'for a made-up player': async ({ answer }) => {
    const own = await answer()
    return { ...own, response: { ...own.response, userHandle: 'A'.repeat(43) } }
  },
  'from a passkey that was removed': async ({ ada, passkey, answer }) => {
    await ok(ada.delete(`/v1/me/passkeys/${passkey.id}`))
    return answer()
  },
}

test.each(Object.keys(WRONG_ANSWERS))('an answer %s is refused, and makes no token', async (kind) => {
  const made = await adaWithPasskey()
  expect(await codeOf(signIn(await WRONG_ANSWERS[kind](made)))).toBe('unauthenticated')
  expect(await tokensOf(made.ada)).toHaveLength(1)
})

test('a synced passkey signs in, though its copies count apart', async () => {
  const { answer } = await adaWithPasskey()
  const statuses = []
  for (const counter of [5, 0, 3, 3]) statuses.push((await signIn(await answer({ counter }))).status)
  expect(statuses).toEqual([201, 201, 201, 201])
})

test('a directory that cannot be reached is a passing fault, and the answer can be sent again', async () => {
  const credential = await (await adaWithPasskey()).answer()
  const mend = failCalls('DirectoryObject', 'challengeExpiry')
  expect((await signIn(credential)).status).toBe(503)
  mend()
  expect((await signIn(credential)).status).toBe(201)
})

test('a passkey is added only from this origin, for this token’s challenge, once, and with no certificate', async () => {
  const ada = await signUp()
  const [authenticator, options] = [await newAuthenticator(), await creationOptions(ada)]
  const certified = { fmt: 'packed', attStmt: new Map([['x5c', [Uint8Array.of(1)]]]) }
  for (const how of [{ origin: 'https://evil.example' }, certified])
    expect(await codeOf(add(ada, await authenticator.create(options, how)))).toBe('invalid-request')
  const credential = await authenticator.create(options)
  expect(await codeOf(add(await newDevice(ada), credential))).toBe('unauthenticated')
  expect(await passkeysOf(ada)).toEqual([])
  expect([await codeOf(add(ada, credential)), await codeOf(add(ada, credential))]).toEqual([201, 'unauthenticated'])
  const again = await creationOptions(ada)
  expect(again.excludeCredentials).toEqual([{ type: 'public-key', id: authenticator.id }])
  expect(await codeOf(add(ada, await authenticator.create(again)))).toBe('invalid-request')
})

test('a player has ten passkeys at most', async () => {
  const ada = await signUp()
  const early = await (await newAuthenticator()).create(await creationOptions(ada))
  for (let count = 0; count < 10; count++) await newPasskey(ada)
  expect([await codeOf(ada.post('/v1/me/passkeys/options')), await codeOf(add(ada, early))]).toEqual([
    'limit-reached',
    'limit-reached',
  ])
})

test('a passkey is another way in, so the last token can go while it stands', async () => {
  const { ada, passkey, answer } = await adaWithPasskey()
  expect(await codeOf(ada.delete('/v1/me/tokens/current'))).toBe(204)
  const back = clientFor((await ok(signIn(await answer()))).token)
  await ok(back.delete(`/v1/me/passkeys/${passkey.id}`))
  expect(await codeOf(back.delete('/v1/me/tokens/current'))).toBe('last-token')
})

test('a deleted account keeps no passkey', async () => {
  const { ada, answer } = await adaWithPasskey()
  await ok(ada.delete('/v1/me'))
  expect(await codeOf(signIn(await answer()))).toBe('unauthenticated')
  expect(await rows(ada.id, 'SELECT * FROM passkeys')).toEqual([])
})

test.each(['127.0.0.1:8787', '[::1]'])('a server at %s says that passkeys need a host name', async (host) => {
  const answer = await exports.default.fetch(`http://${host}/v1/sign-in/passkey/options`, { method: 'POST' })
  expect([answer.status, (await answer.json()).code]).toEqual([409, 'not-configured'])
})
