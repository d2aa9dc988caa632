import { ConnectionError, isProblem } from '../../client/index.ts'

export interface Verdict {
  verdict: 'ok' | 'wrong' | 'unchecked'
  detail: string
  /** What to do about it. */
  advice: string | null
}

export interface Finding extends Verdict {
  check: string
}

export const ok = (detail: string): Verdict => ({ verdict: 'ok', detail, advice: null })
export const wrong = (detail: string, advice: string): Verdict => ({ verdict: 'wrong', detail, advice })
export const unchecked = (detail: string, advice: string | null = null): Verdict => ({
  verdict: 'unchecked',
  detail,
  advice,
})

/** An error's message, with the system's own reason where there is one, as for a bad certificate. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error)
  let root = error
  while (root.cause instanceof Error) root = root.cause
  const cause = root instanceof AggregateError ? reasonOf(root.errors[0]) : root.message
  if (root === error) return cause
  return error instanceof ConnectionError ? `${error.message} (${cause})` : cause
}

/** For a failure that a check did not foresee. */
export function failure(error: unknown): Verdict {
  if (isProblem(error, 'rate-limited')) return unchecked(error.message, 'Run this again later.')
  return wrong(
    reasonOf(error),
    isProblem(error)
      ? 'Look in the server’s log.'
      : 'Look at whatever stands in front of the server: a proxy, or a firewall.',
  )
}
