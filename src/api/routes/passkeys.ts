import { challenger } from '../../objects/directory/directories.ts'
import { playerOfHandle, requestOptions, SIGNING_IN } from '../../objects/player/sign-in/passkey-options.ts'
import { pageQuerySchema } from '../../protocol/common.ts'
import {
  addPasskeyBodySchema,
  creationOptionsSchema,
  passkeyPageSchema,
  passkeySchema,
  passkeySignInBodySchema,
  requestOptionsSchema,
  unknownPasskey,
} from '../../protocol/passkeys.ts'
import { signedUpSchema } from '../../protocol/players.ts'
import { accept, type Refusal, refuse } from '../../protocol/refusal.ts'
import { type Call, ownPlayer } from '../call.ts'
import { findPlayer } from '../player-stubs.ts'
import { replyWith } from '../reply.ts'
import { type Route, route } from '../route.ts'
import { replyWithSignIn } from './sign-in.ts'

const own = { tag: 'Signing in', access: 'full' } as const
const signingIn = { tag: 'Signing in', access: 'open', method: 'POST', essential: true } as const
const credential = { id: 'AQID', rawId: 'AQID', type: 'public-key' }

function checkHostName({ origin }: Call): Refusal | null {
  if (!/^\[|^[\d.]+$/.test(new URL(origin).hostname)) return null
  return refuse(
    'not-configured',
    'Passkeys need a host name, such as localhost, and this server goes by an IP address.',
  )
}

export const PASSKEY_ROUTES: Route[] = [
  route({
    ...own,
    id: 'getPasskeyCreationOptions',
    method: 'POST',
    path: '/v1/me/passkeys/options',
    summary: 'Begin adding a passkey',
    description: 'Gives WebAuthn’s options. A passkey is tied to the server’s host name, and works only on its pages.',
    answer: creationOptionsSchema,
    problems: ['limit-reached', 'not-configured'],
    handle: async (call) =>
      checkHostName(call) ?? replyWith(await ownPlayer(call).signIn().passkeyOptions(call.identity, call.origin)),
  }),

  route({
    ...own,
    id: 'addPasskey',
    method: 'POST',
    path: '/v1/me/passkeys',
    summary: 'Add a passkey',
    description:
      'Takes the answer to the options that this same token was given. A wrong, used or expired challenge is 401.',
    body: addPasskeyBodySchema,
    bodyExample: {
      name: 'Phone',
      credential: { ...credential, response: { clientDataJSON: 'e30', attestationObject: 'oA' } },
    },
    status: 201,
    answer: passkeySchema,
    problems: ['limit-reached'],
    handle: async (call) => replyWith(await ownPlayer(call).signIn().addPasskey(call.identity, call.body, call.origin)),
  }),

  route({
    ...own,
    id: 'listPasskeys',
    method: 'GET',
    path: '/v1/me/passkeys',
    summary: 'List your passkeys',
    description: 'Oldest first.',
    query: pageQuerySchema,
    answer: passkeyPageSchema,
    handle: async (call) => replyWith(await ownPlayer(call).signIn().listPasskeys(call.identity, call.query)),
  }),

  route({
    ...own,
    id: 'removePasskey',
    method: 'DELETE',
    path: '/v1/me/passkeys/{id}',
    summary: 'Remove a passkey',
    description: 'Devices that signed in with it stay signed in.',
    status: 204,
    essential: true,
    problems: ['not-found'],
    handle: async (call) => replyWith(await ownPlayer(call).signIn().removePasskey(call.identity, call.params.id)),
  }),

  route({
    ...signingIn,
    id: 'getPasskeyRequestOptions',
    path: '/v1/sign-in/passkey/options',
    summary: 'Begin signing in with a passkey',
    description: 'Gives WebAuthn’s options. They name no player: the passkey does.',
    answer: requestOptionsSchema,
    problems: ['not-configured'],
    handle: async (call) =>
      checkHostName(call) ??
      accept({ answer: requestOptions(call.origin, await challenger(call.env).issueChallenge(SIGNING_IN)) }),
  }),

  route({
    ...signingIn,
    id: 'signInWithPasskey',
    path: '/v1/sign-in/passkey',
    summary: 'Sign in with a passkey',
    description: 'Gives a new `full` token, as a code does. An answer that is wrong, used or late is 401.',
    body: passkeySignInBodySchema,
    bodyExample: {
      name: 'Laptop',
      credential: {
        ...credential,
        response: { clientDataJSON: 'e30', authenticatorData: 'AQID', signature: 'AQID', userHandle: 'AQID' },
      },
    },
    status: 201,
    answer: signedUpSchema,
    handle: async ({ env, body, origin }) => {
      const player = findPlayer(env, playerOfHandle(body.credential.response.userHandle))
      return player ? replyWithSignIn(await player.signIn().withPasskey(body, origin)) : unknownPasskey()
    },
  }),
]
