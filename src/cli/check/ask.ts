import { SECOND } from '../../protocol/durations.ts'

export const ANSWER_WITHIN = 20 * SECOND

export interface Answer {
  status: number
  headers: Headers
  text: string
  /** Whether the API made it, and not something in front of it. */
  isPostcards: boolean
}

/** One request, as it is answered: no redirect is followed, and nothing is repeated. */
export async function ask(url: string, init: RequestInit = {}): Promise<Answer> {
  const response = await fetch(url, { redirect: 'manual', signal: AbortSignal.timeout(ANSWER_WITHIN), ...init })
  const { status, headers } = response
  return { status, headers, text: await response.text(), isPostcards: headers.has('access-control-expose-headers') }
}
