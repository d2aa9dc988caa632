import type { WebhookPayload } from './types.ts'

export class WebhookError extends Error {
  override readonly name = 'WebhookError'
}

/** A fetch `Headers`, or the plain object that Node's http server gives. */
export type WebhookHeaders = { get(name: string): string | null } | Record<string, string | string[] | undefined>

const TOLERANCE_SECONDS = 300

function header(headers: WebhookHeaders, name: string): string {
  const value =
    typeof headers.get === 'function'
      ? headers.get(name)
      : Object.entries(headers).find(([key]) => key.toLowerCase() === name)?.[1]
  if (typeof value !== 'string') throw new WebhookError(`The ${name} header is missing.`)
  return value
}

function decode(base64: string): Uint8Array<ArrayBuffer> | null {
  try {
    return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))
  } catch {
    return null
  }
}

/**
 * Gives the payload of a `standard` webhook, or throws unless it is genuine and fresh. `body` is the raw text.
 * For a webhook that asks for `match.invited`, or is `organised`, name its payloads as the type argument.
 * So too for a server with other games: `WebhookPayload<typeof games>`.
 *
 * @example
 * const { type, data } = await verifyWebhook(secret, await request.text(), request.headers)
 * if (type === 'turn.started') await takeTurn(data.match.id)
 */
export async function verifyWebhook<Payload extends { type: string; data: object } = WebhookPayload>(
  secret: string,
  body: string,
  headers: WebhookHeaders,
): Promise<Payload> {
  const timestamp = header(headers, 'webhook-timestamp')
  if (!(Math.abs(Date.now() / 1000 - Number(timestamp)) <= TOLERANCE_SECONDS)) {
    throw new WebhookError('The webhook-timestamp is more than five minutes off.')
  }
  const keyBytes = decode(secret.replace(/^whsec_/, ''))
  if (!keyBytes?.length) throw new WebhookError('The secret should be whsec_ and then base64.')
  const key = await crypto.subtle.importKey('raw', keyBytes, { name: 'HMAC', hash: 'SHA-256' }, false, ['verify'])
  const content = new TextEncoder().encode(`${header(headers, 'webhook-id')}.${timestamp}.${body}`)
  for (const candidate of header(headers, 'webhook-signature').split(' ')) {
    const signature = candidate.startsWith('v1,') ? decode(candidate.slice('v1,'.length)) : null
    if (signature && (await crypto.subtle.verify('HMAC', key, signature, content))) return JSON.parse(body)
  }
  throw new WebhookError('No signature fits the body and the secret.')
}
