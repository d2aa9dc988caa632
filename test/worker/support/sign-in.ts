import { newAuthenticator } from '../../support/authenticator.ts'
import { clientFor, nobody, ok } from './api.ts'

export const newCode = async (player) => (await ok(player.post('/v1/me/sign-in-codes'))).code
export const tryCode = (code, headers) => nobody.post('/v1/sign-in/code', { code, name: 'Laptop' }, headers)
export const tokensOf = async (player) => (await ok(player.get('/v1/me/tokens'))).items

/** Another device of the player's, signed in with a code. */
export async function newDevice(player) {
  return clientFor((await ok(tryCode(await newCode(player)))).token)
}

export const creationOptions = (player) => ok(player.post('/v1/me/passkeys/options'))
export const requestOptions = () => ok(nobody.post('/v1/sign-in/passkey/options'))

export async function newPasskey(player) {
  const authenticator = await newAuthenticator()
  const credential = await authenticator.create(await creationOptions(player))
  return { authenticator, passkey: await ok(player.post('/v1/me/passkeys', { name: 'Phone', credential })) }
}

// The example of RFC 7636, appendix B.
export const VERIFIER = 'dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk'
export const APP = { client_id: 'Card clock', redirect_uri: 'https://app.example.org/back' }

/** The query of an app's link. A parameter that is changed to undefined is left out. */
export function appQuery(changes = {}) {
  const pkce = { code_challenge: 'E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM', code_challenge_method: 'S256' }
  return formOf({ response_type: 'code', ...APP, ...pkce, ...changes })
}

export const formOf = (fields) =>
  new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== undefined)).toString()

export const beginDevice = (changes) => nobody.post('/oauth/device', formOf({ client_id: APP.client_id, ...changes }))
const userCodeBody = async () => ({ code: (await ok(beginDevice())).user_code })

/** A good body for each route that takes a one-time secret, from Ada. */
export const SIGN_IN_BODIES = {
  'POST /v1/sign-in/code': async ({ ada }) => ({ code: await newCode(ada), name: 'Laptop' }),
  'POST /v1/me/passkeys': async ({ ada }) => ({
    name: 'Phone',
    credential: await (await newAuthenticator()).create(await creationOptions(ada)),
  }),
  'POST /v1/sign-in/passkey': async ({ ada }) => ({
    name: 'Laptop',
    credential: await (await newPasskey(ada)).authenticator.get(await requestOptions()),
  }),
  'POST /v1/consents/preview': () => ({ query: appQuery() }),
  'POST /v1/device-consents/preview': userCodeBody,
  'POST /v1/device-consents/deny': userCodeBody,
  'POST /v1/me/device-consents': userCodeBody,
  'POST /v1/me/consents': () => ({ query: appQuery() }),
}
