import { clientFor, nobody, ok } from './api.ts'

export const newCode = async (player) => (await ok(player.post('/v1/me/sign-in-codes'))).code
export const tryCode = (code, headers) => nobody.post('/v1/sign-in/code', { code, name: 'Laptop' }, headers)
export const tokensOf = async (player) => (await ok(player.get('/v1/me/tokens'))).items

/** Another device of the player's, signed in with a code. */
export async function newDevice(player) {
  return clientFor((await ok(tryCode(await newCode(player)))).token)
}

/** A good body for each route that takes a one-time secret, from Ada. */
export const SIGN_IN_BODIES = {
  'POST /v1/sign-in/code': async ({ ada }) => ({ code: await newCode(ada), name: 'Laptop' }),
}
