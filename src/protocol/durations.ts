export const SECOND = 1000
export const MINUTE = 60 * SECOND
export const HOUR = 60 * MINUTE
export const DAY = 24 * HOUR

export function isoTime(time: number): string {
  return new Date(time).toISOString()
}

export function isoTimeOrNull(time: number | null): string | null {
  return time === null ? null : isoTime(time)
}

/** Daily allowances start afresh at midnight UTC, Cloudflare's and ours alike. */
export function nextMidnight(now: number): number {
  return (Math.floor(now / DAY) + 1) * DAY
}

export function secondsToMidnight(now: number): number {
  return Math.ceil((nextMidnight(now) - now) / SECOND)
}
