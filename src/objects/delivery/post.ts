import type { SendResult, Verdict } from '../../notifications/channel.ts'
import { parseRetryAfter } from '../../notifications/retry.ts'

export interface Post {
  url: string
  headers: Record<string, string>
  body: string | Uint8Array<ArrayBuffer>
  /** What a status other than 2xx means to this channel. */
  meaningOf(status: number): Verdict
  /** How long the receiver asks to be left, in Retry-After's form, if it has another way of saying so. */
  waitAskedFor?(response: Response): Promise<string | null>
}

const UNREACHABLE: SendResult = {
  verdict: 'unavailable',
  status: null,
  error: 'The receiver could not be reached.',
  wait: null,
}

// Where workerd throws, Cloudflare makes up an answer: 522 if the host is silent, and 530 if its name is not found.
const MADE_UP_STATUSES = [522, 530]

function complaint(status: number): string {
  return `The receiver answered ${status}${status < 400 ? ', and redirects are not followed' : ''}.`
}

/** One attempt of a channel that sends by HTTP. */
export async function post(
  { url, headers, body, meaningOf, waitAskedFor }: Post,
  timeout: AbortSignal,
): Promise<SendResult> {
  try {
    const response = await fetch(url, { method: 'POST', headers, body, redirect: 'manual', signal: timeout })
    const { ok, status } = response
    const asked = (await waitAskedFor?.(response)) ?? (ok ? null : response.headers.get('retry-after'))
    if (!response.bodyUsed) await response.body?.cancel()
    if (MADE_UP_STATUSES.includes(status)) return UNREACHABLE
    const wait = parseRetryAfter(asked, Date.now())
    if (ok) return { verdict: 'delivered', status, error: null, wait }
    return {
      verdict: status === 429 ? (wait ? 'busy' : 'unavailable') : meaningOf(status),
      status,
      error: complaint(status),
      wait,
    }
  } catch {
    // A receiver that took the call and then fell silent may be stuck on this one match.
    return timeout.aborted
      ? { verdict: 'refused', status: null, error: 'The receiver gave no answer within 15 seconds.', wait: null }
      : UNREACHABLE
  }
}
