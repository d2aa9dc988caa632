import { sha256 } from '@noble/hashes/sha2.js'
import { utf8ToBytes } from '@noble/hashes/utils.js'
import type { Env } from '../../objects/env.ts'
import { findPlayer } from '../../objects/ids.ts'
import type { PlayerObject } from '../../objects/player/player-object.ts'
import { wrongAuthorization } from '../../objects/player/sign-in/authorizations.ts'
import type { SecretKind } from '../../objects/player/tokens/token-text.ts'
import { claimedPlayer } from '../../objects/player/tokens/token-text.ts'
import { decodeText, NOT_TEXT } from '../../protocol/decode.ts'
import type { OAuthFault, OAuthToken } from '../../protocol/oauth.ts'
import { refuse } from '../../protocol/refusal.ts'
import { digest, toBase64Url } from '../../protocol/secrets.ts'
import { settingsOf } from '../../runtime/settings.ts'
import { forgetTokens } from '../auth.ts'
import { readBytes } from '../body.ts'
import { clientAddress } from '../client-address.ts'
import { payAtDoor } from '../door.ts'
import { pageResponse } from '../files.ts'
import { originOf } from '../origin.ts'
import type { ApiContext } from '../route.ts'
import { readAppRequest } from './app-request.ts'
import { checkRepeats, fault, oauthRefusal, oauthResponse } from './errors.ts'
import { metadataOf, OAUTH_PATHS } from './metadata.ts'
import { parseRedirect } from './redirect.ts'

/** Not a route, since it takes no token and no JSON, and its errors are OAuth's. */
interface Endpoint {
  method: 'GET' | 'POST'
  path: string
  serve(context: ApiContext): Promise<Response>
}

const refused = (error: OAuthFault): Response => oauthResponse(400, error)

function checkFields(form: URLSearchParams, required: string[]): OAuthFault | null {
  const missing = required.find((name) => !form.get(name))
  if (!missing) return checkRepeats(form, required)
  return fault('invalid_request', `${missing} is missing. The body is a form: application/x-www-form-urlencoded.`)
}

function takingForm(handle: (env: Env, form: URLSearchParams) => Promise<Response>): Endpoint['serve'] {
  return async (context) => {
    const { env, req } = context
    const bytes = await readBytes(req.raw)
    const paid = await payAtDoor(env, clientAddress(req.raw, settingsOf(env)), {
      method: 'POST',
      access: 'open',
      essential: true,
    })
    if (!paid.ok) return oauthRefusal(paid)
    if (!bytes.ok) return oauthRefusal(bytes)
    const text = decodeText(bytes.value)
    return text === null
      ? oauthRefusal(refuse('malformed-body', `The body ${NOT_TEXT}`))
      : handle(env, new URLSearchParams(text.trim()))
  }
}

function ownerOf(env: Env, secret: string, kind: SecretKind): DurableObjectStub<PlayerObject> | null {
  return findPlayer(env, claimedPlayer(secret, kind) ?? '')
}

/** The page shows a fault too, and redirects nobody. A program that asks for no page is given the fault alone. */
async function consentPage(context: ApiContext): Promise<Response> {
  const request = readAppRequest(context.env, originOf(context), new URL(context.req.url).search)
  if ('fault' in request && !context.req.header('accept')?.includes('text/html')) return refused(request.fault)
  return pageResponse(context, 'fault' in request ? 400 : 200, {
    'cache-control': 'no-store',
    'x-frame-options': 'DENY',
  })
}

async function exchangeCode(env: Env, form: URLSearchParams): Promise<Response> {
  const given = (name: string): string => form.get(name) ?? ''
  if (given('grant_type') && given('grant_type') !== 'authorization_code')
    return refused(fault('unsupported_grant_type', 'grant_type must be authorization_code.'))
  const wrong = checkFields(form, ['grant_type', 'code', 'client_id', 'redirect_uri', 'code_verifier'])
  if (wrong) return refused(wrong)
  if (!/^[\w.~-]{43,128}$/.test(given('code_verifier')))
    return refused(fault('invalid_grant', 'code_verifier must have 43 to 128 letters, digits or -._~ marks.'))
  const redeemed = await ownerOf(env, given('code'), 'code')
    ?.signIn()
    .redeemAuthorization(digest(given('code')), {
      app: given('client_id'),
      redirect: parseRedirect(given('redirect_uri'))?.href ?? '',
      challenge: toBase64Url(sha256(utf8ToBytes(given('code_verifier')))),
    })
  if (!redeemed?.ok) return oauthRefusal(redeemed ?? wrongAuthorization())
  const { value } = redeemed
  if ('revoked' in value) {
    forgetTokens(({ token }) => token === value.revoked)
    return refused(fault('invalid_grant', 'The code was used before, so its token has been revoked.'))
  }
  const answer: OAuthToken = { access_token: value.token, token_type: 'Bearer', scope: value.scope, match: value.match }
  return oauthResponse(200, answer)
}

/** A token that is not known is as good as revoked (RFC 7009). */
async function revokeToken(env: Env, form: URLSearchParams): Promise<Response> {
  const wrong = checkFields(form, ['token'])
  if (wrong) return refused(wrong)
  const text = form.get('token') ?? ''
  const player = ownerOf(env, text, 'token')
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
  { method: 'POST', path: OAUTH_PATHS.token, serve: takingForm(exchangeCode) },
  { method: 'POST', path: OAUTH_PATHS.revoke, serve: takingForm(revokeToken) },
]
