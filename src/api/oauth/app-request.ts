import type { Env } from '../../objects/env.ts'
import { findMatch } from '../../objects/ids.ts'
import type { Authorization } from '../../objects/player/sign-in/authorizations.ts'
import { LIMITS } from '../../protocol/limits.ts'
import { type AppAsks, appScopeSchema, type OAuthFault } from '../../protocol/oauth.ts'
import { lineSchema } from '../../protocol/text.ts'
import { checkRepeats, fault } from './errors.ts'
import { destinationOf, parseRedirect, redirectWith } from './redirect.ts'

const PARAMETERS = ['response_type', 'client_id', 'scope', 'state', 'match', 'code_challenge', 'code_challenge_method']
const clientIdSchema = lineSchema(LIMITS.clientIdCharacters)

/** The way back to an app. */
interface Return {
  destination: string
  urlWith(answer: Record<string, string>): string
}

/** A link to the consent page, read. With no sound `redirect_uri`, not even its fault can go back to the app. */
export type AppRequest = { back: Return; asks: Authorization } | { back: Return | null; fault: OAuthFault }

const invalid = (description: string): OAuthFault => fault('invalid_request', description)

/** The end of a host name says whose it is, so a long one loses its start. */
function tokenName(destination: string): string {
  return destination.length > LIMITS.nameCharacters ? `…${destination.slice(1 - LIMITS.nameCharacters)}` : destination
}

/** What both grants ask in the same words. */
export function readAccess(env: Env, query: URLSearchParams): AppAsks | OAuthFault {
  const [app, match] = [query.get('client_id') ?? '', query.get('match') || null]
  const scopes = appScopeSchema.array().safeParse((query.get('scope') ?? '').split(' ').filter(Boolean))
  if (!clientIdSchema.safeParse(app).success || [...app].length > LIMITS.clientIdCharacters)
    return invalid(`client_id must be one line of 1 to ${LIMITS.clientIdCharacters} characters.`)
  if (!scopes.success) return fault('invalid_scope', 'scope must be read or play.')
  if (match !== null && !findMatch(env, match)) return invalid('match is not the id of a match.')
  return { app, scope: scopes.data.includes('play') ? 'play' : 'read', match }
}

function readAsks(env: Env, query: URLSearchParams, redirect: URL): Authorization | OAuthFault {
  const given = (name: string): string => query.get(name) ?? ''
  const [access, challenge] = [readAccess(env, query), given('code_challenge')]
  if ('error' in access) return access
  if (!given('response_type')) return invalid('response_type is missing. It must be code.')
  if (given('response_type') !== 'code') return fault('unsupported_response_type', 'response_type must be code.')
  if (given('code_challenge_method') !== 'S256') return invalid('PKCE is required, with code_challenge_method=S256.')
  if (!/^[\w-]{43}$/.test(challenge)) return invalid('code_challenge must be a SHA-256, in 43 characters of base64url.')
  return { ...access, redirect: redirect.href, challenge, name: tokenName(destinationOf(redirect)) }
}

export function readAppRequest(env: Env, issuer: string, text: string): AppRequest {
  const query = new URLSearchParams(text)
  const [uri = '', another] = query.getAll('redirect_uri')
  const redirect = another === undefined ? parseRedirect(uri) : null
  if (!redirect) {
    const rule = 'HTTPS, HTTP on loopback, or a scheme such as com.example.app, with no fragment or password'
    return { back: null, fault: invalid(`redirect_uri must be given once, and be ${rule}.`) }
  }
  const state = query.get('state')
  const back: Return = {
    destination: destinationOf(redirect),
    urlWith: (answer) => redirectWith(redirect, { ...answer, ...(state !== null && { state }), iss: issuer }),
  }
  const asks = checkRepeats(query, PARAMETERS) ?? readAsks(env, query, redirect)
  return 'error' in asks ? { back, fault: asks } : { back, asks }
}
