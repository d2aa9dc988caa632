import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { OAUTH_PATHS } from '../../src/api/oauth/metadata.ts'
import { DEVICE_GRANT } from '../../src/protocol/oauth.ts'
import { promptly, SCALE, SEED } from '../support/fuzz-settings.ts'
import { nearText, oddText } from '../support/fuzz-values.ts'
import { nobody, ok, signUp } from '../worker/support/api.ts'
import { stopTheClock } from '../worker/support/objects.ts'
import { APP, appQuery, formOf, tokensOf, VERIFIER } from '../worker/support/sign-in.ts'

const RUNS = { seed: SEED, numRuns: 150 * SCALE }
const DEVICE = OAUTH_PATHS.device

stopTheClock()

/** The form with one field changed, left out or repeated, or with a slip anywhere in its text. */
function spoiled(form) {
  const fields = Object.fromEntries(new URLSearchParams(form))
  const withOneChange = fc.constantFrom(...Object.keys(fields)).chain((name) =>
    fc.oneof(
      fc.oneof(oddText, nearText(fc.constant(fields[name]))).map((value) => formOf({ ...fields, [name]: value })),
      fc.constant(formOf({ ...fields, [name]: undefined })),
      oddText.map((value) => `${form}&${formOf({ [name]: value })}`),
    ),
  )
  return fc.oneof({ weight: 3, arbitrary: withOneChange }, nearText(fc.constant(form)), oddText)
}

/** Forms and raw bytes, less those in which a slip has changed nothing that `isSame` minds. */
function bodiesNear(form, isSame) {
  const forms = spoiled(form).filter((text) => !isSame(new URLSearchParams(text.trim())))
  return fc.sample(fc.oneof({ weight: 9, arbitrary: forms }, fc.uint8Array()), RUNS)
}

function expectOAuthError({ status, body, headers }, sent) {
  expect([status, headers.get('cache-control')], String(sent)).toEqual([400, 'no-store'])
  expect(body.error).toMatch(/^(invalid_(request|grant|scope)|unsupported_(grant|response)_type|expired_token)$/)
  // The characters that RFC 6749 allows.
  expect(body.error_description).toMatch(/^[ !#-[\]-~]{1,300}$/)
}

const send = (path, body, headers) => promptly(String(body), () => nobody.post(path, body, headers))

async function newGrant() {
  const ada = await signUp()
  const { url } = await ok(ada.post('/v1/me/consents', { query: appQuery() }))
  const code = new URL(url).searchParams.get('code')
  return { ada, fields: { grant_type: 'authorization_code', code, ...APP, code_verifier: VERIFIER } }
}

test('no spoiled form gets a token, or uses up the code', async () => {
  const { ada, fields } = await newGrant()
  // Two spellings of one URL are the same redirect.
  const read = (form, name) => (name === 'redirect_uri' ? URL.parse(form.get(name))?.href : form.get(name))
  const isSame = (form) =>
    Object.entries(fields).every(([name, value]) => form.getAll(name).length === 1 && read(form, name) === value)
  for (const body of await bodiesNear(formOf(fields), isSame)) expectOAuthError(await send('/oauth/token', body), body)
  expect(await tokensOf(ada)).toHaveLength(1)
  await ok(nobody.post('/oauth/token', formOf(fields)))
})

test('no spoiled form revokes a token', async () => {
  const { ada, fields } = await newGrant()
  const token = (await ok(nobody.post('/oauth/token', formOf(fields)))).access_token
  for (const body of await bodiesNear(formOf({ token }), (form) => form.getAll('token').join() === token)) {
    const answer = await send('/oauth/revoke', body)
    if (answer.status !== 200) expectOAuthError(answer, body)
  }
  expect(await tokensOf(ada)).toHaveLength(2)
  await ok(nobody.post('/oauth/revoke', formOf({ token })))
  expect(await tokensOf(ada)).toHaveLength(1)
})

test('a spoiled form or Basic header begins a device flow, or is refused as OAuth says', async () => {
  const statuses = new Set()
  const basic = (user) => ({ authorization: `Basic ${Buffer.from(user).toString('base64')}` })
  const users = await fc.sample(fc.oneof(oddText, nearText(fc.constant('chat%20bridge:'))), RUNS)
  for (const [body, headers] of [
    ...(await bodiesNear(formOf({ client_id: 'Bridge', scope: 'play' }), () => false)).map((form) => [form]),
    ...users.map((user) => ['scope=read', basic(user)]),
  ]) {
    const answer = await send(DEVICE, body, headers)
    statuses.add(answer.status)
    if (answer.status !== 200) expectOAuthError(answer, body)
    else await ok(nobody.post('/v1/device-consents/preview', { code: answer.body.user_code }))
  }
  expect(statuses).toEqual(new Set([200, 400]))
})

test('no spoiled poll gets a token, or uses up the consent', async () => {
  const [ada, begun] = [await signUp(), await ok(nobody.post(DEVICE, 'client_id=Bridge'))]
  await ok(ada.post('/v1/me/device-consents', { code: begun.user_code }))
  const fields = { grant_type: DEVICE_GRANT, device_code: begun.device_code, client_id: 'Bridge' }
  const isSame = (form) => Object.entries(fields).every(([name, value]) => form.getAll(name).join() === value)
  for (const body of await bodiesNear(formOf(fields), isSame)) expectOAuthError(await send('/oauth/token', body), body)
  expect(await tokensOf(ada)).toHaveLength(1)
  await ok(nobody.post('/oauth/token', formOf(fields)))
})

test('a spoiled link redirects nobody, and consent goes only where the page said that it would', async () => {
  const ada = await signUp()
  const statuses = new Set()
  for (const text of await fc.sample(spoiled(appQuery({ scope: 'play', state: 's' })), RUNS)) {
    const query = new URLSearchParams(text).toString()
    const page = await nobody.get(`/oauth/authorize?${query}`)
    const consent = await ada.post('/v1/me/consents', { query })
    statuses.add(page.status)
    if (page.status !== 200) {
      expectOAuthError(page, query)
      expect(consent.status, query).toBe(422)
      continue
    }
    const { destination, asks } = await ok(nobody.post('/v1/consents/preview', { query }))
    const { protocol, host } = new URL(consent.body.url)
    expect(protocol === 'https:' ? host : protocol.slice(0, -1), query).toBe(destination)
    expect(['read', 'play']).toContain(asks.scope)
  }
  expect(statuses).toEqual(new Set([200, 400]))
})
