// The player's side of the device flow, which the page /device calls.
import { directoryFor } from '../../objects/directory/directories.ts'
import { claimedPlayer } from '../../objects/player/tokens/token-text.ts'
import { appAsksSchema, userCodeBodySchema } from '../../protocol/oauth.ts'
import { accept, type Refusal, refuse } from '../../protocol/refusal.ts'
import { ownPlayer } from '../call.ts'
import { type Route, route } from '../route.ts'
import { userCodeKey } from './device-codes.ts'

const common = {
  tag: 'Signing in',
  method: 'POST',
  essential: true,
  body: userCodeBodySchema,
  bodyExample: { code: 'BDF-GHJ-KLM-NPQ' },
  problems: ['not-found'],
} as const

function noSuchCode(): Refusal {
  return refuse('not-found', 'That code is wrong, used or too old. Check it, or ask the app for a new one.')
}

export const DEVICE_ROUTES: Route[] = [
  route({
    ...common,
    id: 'previewDeviceConsent',
    path: '/v1/device-consents/preview',
    summary: 'Read what a device code asks for',
    description: 'For a page such as `/device`: an app has no need of it. It stores nothing.',
    access: 'open',
    answer: appAsksSchema,
    handle: async ({ env, body }) => {
      const key = userCodeKey(body.code)
      const found = await directoryFor(env, key).findDeviceRequest(key)
      if (found?.status !== 'pending') return noSuchCode()
      const { app, scope, match } = found.asks
      return accept({ answer: { app, scope, match } })
    },
  }),

  route({
    ...common,
    id: 'giveDeviceConsent',
    path: '/v1/me/device-consents',
    summary: 'Let an app in by its device code',
    description: 'Once the player has agreed. The app’s next poll gets the token. With 20 tokens, revoke one first.',
    access: 'full',
    essential: false,
    status: 204,
    problems: ['not-found', 'limit-reached'],
    handle: async (call) => {
      const key = userCodeKey(call.body.code)
      const directory = directoryFor(call.env, key)
      let found = await directory.findDeviceRequest(key)
      if (found?.status === 'pending') {
        const code = await ownPlayer(call).signIn().authorize(call.identity, found.asks)
        if (!code.ok) return code
        found = await directory.allowDeviceRequest(key, code.value)
      }
      // So a player whose answer was lost may say yes again.
      const isOwn = claimedPlayer(found?.code ?? '', 'code') === call.identity.player
      return isOwn ? accept({ answer: null }) : noSuchCode()
    },
  }),

  route({
    ...common,
    id: 'denyDeviceConsent',
    path: '/v1/device-consents/deny',
    summary: 'Turn a device code down',
    description: 'The app’s next poll gets `access_denied`. Once the app has its token, revoke that instead.',
    access: 'open',
    status: 204,
    handle: async ({ env, body }) => {
      const key = userCodeKey(body.code)
      return (await directoryFor(env, key).denyDeviceRequest(key)) ? accept({ answer: null }) : noSuchCode()
    },
  }),
]
