import { DAY, HOUR, MINUTE, SECOND } from '../protocol/durations.ts'
import type { Endpoint, Health } from './endpoint.ts'

export interface AttemptOutcome {
  /** The receiver's HTTP status, or null if it gave none. */
  status: number | null
  /** Null for a success. */
  error: string | null
  /** How long the receiver asked us to wait, in milliseconds. */
  retryAfter: number | null
}

const DELAYS = [5 * SECOND, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 5 * HOUR, 10 * HOUR, 14 * HOUR, 20 * HOUR]
const LONGEST_DELAY = DAY
const GIVE_UP_AFTER = 3 * DAY
const JITTER = 0.1

/** Reads Retry-After, which is either seconds or a date. */
export function parseRetryAfter(header: string | null, now: number): number | null {
  if (header === null) return null
  const delay = /^\d+(\.\d+)?$/.test(header) ? Number(header) * SECOND : Date.parse(header) - now
  return delay > 0 ? Math.min(Math.ceil(delay), LONGEST_DELAY) : null
}

/** An endpoint's health after a failed attempt. `chance` is a random number from 0 to 1. */
export function afterFailure(
  { health, format }: Pick<Endpoint, 'health' | 'format'>,
  outcome: AttemptOutcome,
  now: number,
  chance: number,
): Health {
  const failingSince = health.failingSince ?? now
  const failed = { ...health, failures: health.failures + 1, failingSince }
  // A chat service answers 404 for a webhook that was deleted. Anyone else's 404 may be a bad deploy.
  if (outcome.status === 410 || (outcome.status === 404 && format !== 'standard')) {
    return { ...failed, disabledReason: `The receiver answered ${outcome.status}: it is gone.` }
  }
  if (now - failingSince >= GIVE_UP_AFTER) {
    return { ...failed, disabledReason: `Every attempt failed for three days. The last: ${outcome.error}` }
  }
  // A receiver that is only busy, and says for how long, is not kept waiting for the whole schedule.
  const isBusy = outcome.status === 429 && outcome.retryAfter !== null
  const scheduled = isBusy
    ? SECOND * 2 ** health.failures
    : (DELAYS[health.failures] ?? LONGEST_DELAY) * (1 + JITTER * chance)
  const lastChance = failingSince + GIVE_UP_AFTER - now
  return { ...failed, notBefore: now + Math.ceil(Math.max(Math.min(scheduled, lastChance), outcome.retryAfter ?? 0)) }
}
