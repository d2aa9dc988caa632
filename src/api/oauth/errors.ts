import type { OAuthFault } from '../../protocol/oauth.ts'
import { PROBLEMS, type ProblemCode } from '../../protocol/problem-codes.ts'
import type { Refusal } from '../../protocol/refusal.ts'
import { type HeaderValues, respond } from '../responses.ts'

const ERRORS: Partial<Record<ProblemCode, string>> = {
  unauthenticated: 'invalid_grant',
  'limit-reached': 'invalid_grant',
  'last-token': 'unsupported_token_type',
  'rate-limited': 'temporarily_unavailable',
  unavailable: 'temporarily_unavailable',
  internal: 'server_error',
}

/** RFC 6749 allows a description only printable ASCII, without quotes or backslashes. */
export function fault(error: string, description: string): OAuthFault {
  return { error, error_description: description.replace(/[’"]/g, "'").replace(/[^ -[\]-~]/g, '?') }
}

export function oauthResponse(status: number, body: object, headers: HeaderValues = {}): Response {
  return respond(status, `${JSON.stringify(body)}\n`, {
    'content-type': 'application/json',
    'cache-control': 'no-store',
    pragma: 'no-cache',
    ...headers,
  })
}

export const refused = (error: OAuthFault): Response => oauthResponse(400, error)

/** A refusal in OAuth's own form, where whatever the caller got wrong is a 400. */
export function oauthRefusal({ code, detail, retryAfter }: Refusal): Response {
  const { status } = PROBLEMS[code]
  return oauthResponse(
    status < 429 ? 400 : status,
    fault(ERRORS[code] ?? 'invalid_request', detail),
    retryAfter === undefined ? {} : { 'retry-after': String(retryAfter) },
  )
}

/** RFC 6749 allows each parameter once. */
export function checkRepeats(form: URLSearchParams, names: string[]): OAuthFault | null {
  const repeated = names.find((name) => form.getAll(name).length > 1)
  return repeated ? fault('invalid_request', `${repeated} is given more than once.`) : null
}
