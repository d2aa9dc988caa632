import type { Env } from '../../objects/env.ts'
import { claimedPlayer } from '../../objects/player/tokens/token-text.ts'
import { DEVICE_GRANT } from '../../protocol/oauth.ts'
import { digest } from '../../protocol/secrets.ts'
import { forgetTokens } from '../auth.ts'
import { pageResponse } from '../files.ts'
import { originOf } from '../origin.ts'
import { findPlayer } from '../player-stubs.ts'
import type { ApiContext } from '../route.ts'
import { readAppRequest } from './app-request.ts'
import { beginDeviceFlow, pollDeviceFlow } from './device.ts'
import { fault, oauthRefusal, oauthResponse, refused } from './errors.ts'
import { checkFields, takingForm } from './form.ts'
import { metadataOf, OAUTH_PATHS } from './metadata.ts'
import { challengeOf, redeem } from './redeem.ts'
import { parseRedirect } from './redirect.ts'

/** Not a route, since it takes no token and no JSON, and its errors are OAuth's. */
interface Endpoint {
  method: 'GET' | 'POST'
  path: string
  serve(context: ApiContext): Promise<Response>
}

const CONSENT_HEADERS = { 'cache-control': 'no-store', 'x-frame-options': 'DENY' }

/** The page shows a fault too, and redirects nobody. A program that asks for no page is given the fault alone. */
async function consentPage(context: ApiContext): Promise<Response> {
  const request = readAppRequest(context.env, originOf(context), new URL(context.req.url).search)
  if ('fault' in request && !context.req.header('accept')?.includes('text/html')) return refused(request.fault)
  return pageResponse(context, 'fault' in request ? 400 : 200, CONSENT_HEADERS)
}

async function exchangeCode(env: Env, form: URLSearchParams): Promise<Response> {
  const given = (name: string): string => form.get(name) ?? ''
  const wrong = checkFields(form, ['grant_type', 'code', 'client_id', 'redirect_uri', 'code_verifier'])
  if (wrong) return refused(wrong)
  if (!/^[\w.~-]{43,128}$/.test(given('code_verifier')))
    return refused(fault('invalid_grant', 'code_verifier must have 43 to 128 letters, digits or -._~ marks.'))
  return redeem(env, given('code'), {
    app: given('client_id'),
    redirect: parseRedirect(given('redirect_uri'))?.href ?? '',
    challenge: challengeOf(given('code_verifier')),
  })
}

async function giveToken(env: Env, form: URLSearchParams): Promise<Response> {
  const grant = form.get('grant_type')
  if (grant === DEVICE_GRANT) return pollDeviceFlow(env, form)
  if (!grant || grant === 'authorization_code') return exchangeCode(env, form)
  return refused(fault('unsupported_grant_type', `grant_type must be authorization_code or ${DEVICE_GRANT}.`))
}

/** A token that is not known is as good as revoked (RFC 7009). */
async function revokeToken(env: Env, form: URLSearchParams): Promise<Response> {
  const wrong = checkFields(form, ['token'])
  if (wrong) return refused(wrong)
  const text = form.get('token') ?? ''
  const player = findPlayer(env, claimedPlayer(text) ?? '')
  const identity = (await player?.identify(digest(text)))?.identity
  if (player && identity) {
    const revoked = await player.tokens().revoke(identity, identity.token)
    if (!revoked.ok && revoked.code === 'last-token') return oauthRefusal(revoked)
    forgetTokens(({ token }) => token === identity.token)
  }
  return oauthResponse(200, {})
}

export const OAUTH_ENDPOINTS: Endpoint[] = [
  {
    method: 'GET',
    path: OAUTH_PATHS.metadata,
    serve: async (context) => oauthResponse(200, metadataOf(originOf(context))),
  },
  { method: 'GET', path: OAUTH_PATHS.authorize, serve: consentPage },
  { method: 'POST', path: OAUTH_PATHS.token, serve: takingForm(giveToken) },
  { method: 'POST', path: OAUTH_PATHS.device, serve: takingForm(beginDeviceFlow) },
  {
    method: 'GET',
    path: OAUTH_PATHS.devicePage,
    serve: async (context) => pageResponse(context, 200, CONSENT_HEADERS),
  },
  { method: 'POST', path: OAUTH_PATHS.revoke, serve: takingForm(revokeToken) },
]
