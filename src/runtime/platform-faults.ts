const ALLOWANCE_SPENT = /Exceeded allowed .* free tier/i
// The last is all that the runtime says of a database that it cannot open.
const STORAGE_FAILED = /SQLITE_(FULL|IOERR|CANTOPEN|READONLY|NOMEM)|Durable Object storage|internal error; reference/i

/** Whether Cloudflare refused the work because a daily allowance of the free plan is used up. */
export function isAllowanceSpent(error: unknown): boolean {
  return ALLOWANCE_SPENT.test(String(error))
}

/** The platform marks the faults that pass by themselves. */
export function isPassing(error: unknown): boolean {
  return error instanceof Error && ['retryable', 'overloaded'].some((mark) => Reflect.get(error, mark) === true)
}

export function isStorageFailure(error: unknown): boolean {
  return isAllowanceSpent(error) || (!isPassing(error) && STORAGE_FAILED.test(String(error)))
}
