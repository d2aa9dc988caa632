import { consentBodySchema, consentPreviewSchema, consentSchema } from '../../protocol/oauth.ts'
import { accept, refuseField } from '../../protocol/refusal.ts'
import { ownPlayer } from '../call.ts'
import { readAppRequest } from '../oauth/app-request.ts'
import { fault } from '../oauth/errors.ts'
import { type Route, route } from '../route.ts'

const common = {
  tag: 'Signing in',
  method: 'POST',
  body: consentBodySchema,
  bodyExample: {
    query: `response_type=code&client_id=My+app&redirect_uri=https://app.example.org/&code_challenge_method=S256&code_challenge=${'A'.repeat(43)}`,
  },
} as const

export const CONSENT_ROUTES: Route[] = [
  route({
    ...common,
    id: 'previewConsent',
    path: '/v1/consents/preview',
    summary: 'Read what an app asks for',
    description: 'For a consent page: an app has no need of it. It stores nothing.',
    access: 'open',
    answer: consentPreviewSchema,
    handle: async ({ env, origin, body }) => {
      const request = readAppRequest(env, origin, body.query)
      const refusal = 'fault' in request ? request.fault : fault('access_denied', 'The player said no.')
      const asks = 'asks' in request ? request.asks : null
      return accept({
        answer: {
          destination: request.back?.destination ?? null,
          refusalUrl: request.back?.urlWith(refusal) ?? null,
          error: asks ? null : refusal.error_description,
          asks: asks && { app: asks.app, scope: asks.scope, match: asks.match },
        },
      })
    },
  }),

  route({
    ...common,
    id: 'giveConsent',
    path: '/v1/me/consents',
    summary: 'Let an app in',
    description:
      'For a consent page, once the player has agreed. The code works once, for a minute. With 20 tokens, revoke one first.',
    access: 'full',
    status: 201,
    answer: consentSchema,
    problems: ['limit-reached'],
    handle: async (call) => {
      const request = readAppRequest(call.env, call.origin, call.body.query)
      if ('fault' in request) return refuseField('/query', request.fault.error_description)
      const code = await ownPlayer(call).signIn().authorize(call.identity, request.asks)
      return code.ok ? accept({ answer: { url: request.back.urlWith({ code: code.value }) } }) : code
    },
  }),
]
