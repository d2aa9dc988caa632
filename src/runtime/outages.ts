import { DAY, SECOND } from '../protocol/durations.ts'

const ALLOWANCE_SPENT = /Exceeded allowed .* free tier/i
// The last is all that the runtime says of a database that it cannot open.
const STORAGE_FAILED = /SQLITE_(FULL|IOERR|CANTOPEN|READONLY|NOMEM)|Durable Object storage|internal error; reference/i

// Under `postcard serve` all objects share this. On Cloudflare, only those in one isolate do.
let lastOutage = 0

/** Daily allowances start afresh at midnight UTC, Cloudflare's and ours alike. */
export function nextMidnight(now: number): number {
  return (Math.floor(now / DAY) + 1) * DAY
}

export function secondsToMidnight(now: number): number {
  return Math.ceil((nextMidnight(now) - now) / SECOND)
}

/** Whether Cloudflare refused the work because a daily allowance of the free plan is used up. */
export function isAllowanceSpent(error: unknown): boolean {
  return ALLOWANCE_SPENT.test(String(error))
}

export function isStorageFailure(error: unknown): boolean {
  return isAllowanceSpent(error) || STORAGE_FAILED.test(String(error))
}

/** Notes that the server could not take moves just now. */
export function noteOutage(now: number): void {
  lastOutage = now
}

export function wasOutageBetween(from: number, until: number): boolean {
  return lastOutage >= from && lastOutage <= until
}
