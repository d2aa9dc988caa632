import { SECOND } from '../../protocol/durations.ts'
import type { Env } from '../env.ts'

const ANSWER_WITHIN = 3 * SECOND
// RFC 2606 keeps these for examples, so a copied setting must not have somebody else's host called for ever.
const EXAMPLE_NAME = /(^|\.)(test|example|invalid|example\.(com|net|org))$/

/** Whether a request to this address reaches Postcard. Any answer of its own will do, so a flood cannot make it fail. */
export async function isAnswering({ OPERATOR_NETWORK }: Env, origin: string): Promise<boolean> {
  if (EXAMPLE_NAME.test(new URL(origin).hostname)) return false
  const timeout = new AbortController()
  // AbortSignal.timeout cannot be cleared, and its timer would keep the object awake.
  const timer = setTimeout(() => timeout.abort(), ANSWER_WITHIN)
  const request = new Request(new URL('/v1/health', origin), {
    method: 'HEAD',
    headers: { 'user-agent': 'Postcard-Heartbeat/1' },
    signal: timeout.signal,
  })
  try {
    const { headers } = await (OPERATOR_NETWORK ? OPERATOR_NETWORK.fetch(request) : fetch(request))
    return headers.has('request-id')
  } catch {
    return false
  } finally {
    clearTimeout(timer)
  }
}
