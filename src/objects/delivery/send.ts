import { SECOND } from '../../protocol/durations.ts'
import type { Endpoint } from '../../webhooks/endpoint.ts'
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

/** One attempt. What it reports is in our own words, so that nothing of the receiver's can be read through it. */
export async function send(endpoint: Endpoint, { id, letter }: Parcel, now: number): Promise<AttemptOutcome> {
  const timeout = new AbortController()
  // AbortSignal.timeout cannot be cleared, and its timer would keep the object awake.
  const timer = setTimeout(() => timeout.abort(), SEND_TIMEOUT)
  try {
    const headers = {
      ...letter.headers,
      ...signatureHeaders([endpoint.secret], id, letter.body, now),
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
    await response.body?.cancel()
    const { status } = response
    return { status, error: complaint(status), retryAfter: parseRetryAfter(response.headers.get('retry-after'), now) }
  } catch {
    const error = timeout.signal.aborted
      ? 'The receiver gave no answer within 15 seconds.'
      : 'The receiver could not be reached.'
    return { status: null, error, retryAfter: null }
  } finally {
    clearTimeout(timer)
  }
}
