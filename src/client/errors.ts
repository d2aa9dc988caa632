import type { Problem, ProblemCode } from './types.ts'

/** The server refused a request. A newer server may send a `code` that is not listed. */
export class ProblemError extends Error {
  override readonly name = 'ProblemError'
  readonly code: ProblemCode | (string & {})
  readonly status: number
  readonly problem: Problem
  /** How many seconds the server asks you to wait, if it said. */
  readonly retryAfter: number | null

  constructor(problem: Problem, retryAfter: number | null = null) {
    super(problem.detail)
    this.retryAfter = retryAfter
    this.code = problem.code
    this.status = problem.status
    this.problem = problem
  }
}

/** No answer came from a Postcard server, so the request may or may not have been carried out. */
export class ConnectionError extends Error {
  override readonly name = 'ConnectionError'
}

/**
 * Whether the server refused a request: with one of these codes, if any are given.
 *
 * @example
 * await ada.matches.play(match, 'end').catch((error) => {
 *   if (!isProblem(error, 'stale-version')) throw error
 * })
 */
export function isProblem(error: unknown, ...codes: ProblemCode[]): error is ProblemError {
  return error instanceof ProblemError && (codes.length === 0 || codes.some((code) => code === error.code))
}

/** Whether the same request may well succeed later. */
export function isPassing(error: unknown): boolean {
  return error instanceof ConnectionError || isProblem(error, 'rate-limited', 'unavailable')
}

/** The token has a character that no HTTP header can hold, so nothing was sent. */
export class TokenError extends TypeError {
  override readonly name = 'TokenError'
}
