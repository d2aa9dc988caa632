import type { Context } from 'hono'
import { accepts } from 'hono/accepts'
import type { Catalogue } from '../games/catalogue.ts'
import { accept, type Outcome } from '../protocol/refusal.ts'
import { digest } from '../protocol/secrets.ts'
import { hostFor } from '../runtime/host.ts'
import { subprotocolsOf } from './auth.ts'
import type { Operation } from './operation.ts'
import { type HeaderValues, respond } from './responses.ts'

/** What a route's handler gives when it succeeds. */
export interface Reply<Answer> {
  /** Or its bytes, from `encodeAnswer`. */
  answer: Answer | Uint8Array
  replayed?: boolean
  location?: string
  /** By default, a digest of the body. */
  etag?: string
  drawing?: (games: Catalogue) => string | Promise<string>
  socket?: WebSocket | null
}

export function replyWith<Answer>(outcome: Outcome<Answer | Uint8Array>): Outcome<Reply<Answer>> {
  return outcome.ok ? accept({ answer: outcome.value }) : outcome
}

const SUBPROTOCOL = 'postcard.v1'
const JSON_TYPE = 'application/json'
const TEXT_TYPE = 'text/plain'

function wantsText(context: Context): boolean {
  return accepts(context, { header: 'Accept', supports: [JSON_TYPE, TEXT_TYPE], default: JSON_TYPE }) === TEXT_TYPE
}

/** Compares weakly, since a proxy that compresses an answer weakens its tag. */
export function isFresh(request: Request, etag: string): boolean {
  const tags = request.headers.get('if-none-match')?.split(',') ?? []
  return tags.some((tag) => tag.trim() === '*' || tag.trim().replace(/^W\//, '') === etag)
}

export async function replyResponse(
  context: Context,
  operation: Operation,
  { answer, replayed, location, etag, drawing, socket }: Reply<unknown>,
): Promise<Response> {
  if (socket) {
    const agreed = subprotocolsOf(context.req.raw).includes(SUBPROTOCOL)
      ? { 'sec-websocket-protocol': SUBPROTOCOL }
      : undefined
    const webSocket = hostFor(context.env).socketForClient(socket)
    return new Response(null, { status: 101, webSocket, headers: agreed })
  }
  const headers: HeaderValues = {
    'cache-control': operation.conditional ? 'private, no-cache' : 'private, no-store',
    vary: 'Authorization, Accept',
    ...(replayed && { 'idempotent-replayed': 'true' }),
    ...(location && { location }),
  }
  const { status = 200 } = operation
  if (!operation.answer && !operation.image) return respond(status, null, headers)
  const text = drawing && wantsText(context) ? await drawing(context.env.GAMES) : null
  const body = text ?? (answer instanceof Uint8Array ? answer : `${JSON.stringify(answer)}\n`)
  if (operation.conditional) {
    headers.etag = etag ?? `"${digest(body)}"`
    if (isFresh(context.req.raw, headers.etag)) return respond(304, null, headers)
  }
  headers['content-type'] = operation.image ?? (text === null ? JSON_TYPE : `${TEXT_TYPE}; charset=utf-8`)
  // A browser opens an SVG as a page of this origin.
  if (operation.image) headers['content-security-policy'] = "default-src 'none'"
  return respond(status, body, headers)
}
