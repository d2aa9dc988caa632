import { SECOND } from '../../protocol/durations.ts'
import { type Endpoint, signingSecrets } from '../../webhooks/endpoint.ts'
import { type AttemptOutcome, parseRetryAfter } from '../../webhooks/retry.ts'
import { signatureHeaders } from '../../webhooks/signature.ts'
import type { Parcel } from './delivery-log.ts'

export const SEND_TIMEOUT = 15 * SECOND

function complaint(status: number): string | null {
  if (status >= 200 && status < 300) return null
  return status >= 300 && status < 400
    ? `The receiver answered ${status}, and redirects are not followed.`
    : `The receiver answered ${status}.`
}

/** Discord says in its body how long to wait. No other body is read, and of that one only the first chunk. */
async function waitAskedFor({ format }: Endpoint, response: Response): Promise<string | null> {
  const reader = response.body?.getReader()
  const chunk = format === 'discord' && response.status === 429 ? (await reader?.read())?.value : undefined
  await reader?.cancel()
  const inBody = /"retry_after":\s*([\d.]+)/.exec(chunk ? new TextDecoder().decode(chunk) : '')?.[1]
  return inBody ?? response.headers.get('retry-after')
}

/** One attempt. What it reports is in our own words, so that nothing of the receiver's can be read through it. */
export async function send(endpoint: Endpoint, { id, letter }: Parcel, now: number): Promise<AttemptOutcome> {
  const timeout = new AbortController()
  // AbortSignal.timeout cannot be cleared, and its timer would keep the object awake.
  const timer = setTimeout(() => timeout.abort(), SEND_TIMEOUT)
  try {
    const headers = {
      ...letter.headers,
      ...signatureHeaders(signingSecrets(endpoint, now), id, letter.body, now),
      ...(endpoint.receiverToken && { authorization: `Bearer ${endpoint.receiverToken}` }),
      'user-agent': 'Postcard-Webhooks/1',
    }
    const response = await fetch(endpoint.url, {
      method: 'POST',
      headers,
      body: letter.body,
      redirect: 'manual',
      signal: timeout.signal,
    })
    const retryAfter = parseRetryAfter(await waitAskedFor(endpoint, response), now)
    const { status } = response
    return { status, error: complaint(status), retryAfter }
  } catch {
    const error = timeout.signal.aborted
      ? 'The receiver gave no answer within 15 seconds.'
      : 'The receiver could not be reached.'
    return { status: null, error, retryAfter: null }
  } finally {
    clearTimeout(timer)
  }
}
