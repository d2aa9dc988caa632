import type { Problem } from '../protocol/problem.ts'
import { PROBLEMS } from '../protocol/problem-codes.ts'
import type { Refusal } from '../protocol/refusal.ts'

export type HeaderValues = Record<string, string>

const EVERYWHERE: HeaderValues = {
  'access-control-allow-origin': '*',
  'access-control-expose-headers':
    'Allow, ETag, Idempotent-Replayed, Location, Request-Id, Retry-After, WWW-Authenticate',
  'x-content-type-options': 'nosniff',
}

/** Every answer but a socket's is made here, so that none goes without CORS. */
export function respond(status: number, body: BodyInit | null, headers: HeaderValues): Response {
  return new Response(body, { status, headers: { ...EVERYWHERE, ...headers }, encodeBody: 'manual' })
}

export function preflight(): Response {
  return respond(204, null, {
    'access-control-allow-methods': 'GET, HEAD, POST, PUT, PATCH, DELETE',
    'access-control-allow-headers': 'Authorization, Content-Type, Idempotency-Key, If-None-Match, *',
    'access-control-max-age': '86400',
  })
}

export function problemResponse(
  refusal: Refusal & { requestId?: string },
  origin: string,
  headers: HeaderValues = {},
): Response {
  const { ok: _, code, retryAfter, ...facts } = refusal
  const { status, title } = PROBLEMS[code]
  const problem: Problem = { type: `${origin}/docs/problems#${code}`, title, status, code, ...facts }
  return respond(status, `${JSON.stringify(problem)}\n`, {
    'content-type': 'application/problem+json',
    'cache-control': 'no-store',
    ...(retryAfter !== undefined && { 'retry-after': String(retryAfter) }),
    ...(status === 401 && { 'www-authenticate': 'Bearer' }),
    ...headers,
  })
}
