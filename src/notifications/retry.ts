import { DAY, HOUR, MINUTE, SECOND } from '../protocol/durations.ts'
import type { Policy, SendResult } from './channel.ts'
import { type Endpoint, type Health, type Hold, withoutBackOff } from './endpoint.ts'

const FIRST_DELAY = 5 * SECOND
const DELAYS = [
  ...[FIRST_DELAY, 15 * SECOND, MINUTE, 5 * MINUTE, 30 * MINUTE],
  ...[2 * HOUR, 5 * HOUR, 10 * HOUR, 14 * HOUR, 20 * HOUR],
]
const LONGEST_WAIT = DAY
const GIVE_UP_AFTER = 3 * DAY
const JITTER = 0.1

// An endpoint that refuses this many matches in a row is taken to be down, and only new deliveries probe it.
const DOWN_AFTER_MATCHES = 5
const PROBE_DELAY = { up: SECOND, down: 25 * SECOND }

/** Reads Retry-After, which is either seconds or a date. */
export function parseRetryAfter(header: string | null, now: number): number | null {
  if (header === null) return null
  const delay = /^\d+(\.\d+)?$/.test(header) ? Number(header) * SECOND : Date.parse(header) - now
  return delay > 0 ? Math.min(Math.ceil(delay), LONGEST_WAIT) : null
}

export interface Failure {
  match: string
  result: SendResult
  policy: Policy
  now: number
  /** A random number from 0 to 1. */
  chance: number
}

function retryAt(failures: number, since: number, { result, policy, now, chance }: Failure): number {
  const scheduled =
    result.verdict === 'busy' ? SECOND * 2 ** failures : (DELAYS[failures] ?? LONGEST_WAIT) * (1 + JITTER * chance)
  const untilLastChance = since + GIVE_UP_AFTER - now
  const delay = Math.min(scheduled, policy.longestDelay, untilLastChance > 0 ? untilLastChance : Infinity)
  return now + Math.ceil(Math.max(delay, result.wait ?? 0))
}

function nextProbe(holds: Health['holds'], lastNumber: number, now: number): Health['probe'] {
  const refused = Object.values(holds).filter(({ isolated }) => !isolated).length
  return refused < DOWN_AFTER_MATCHES
    ? { at: now + PROBE_DELAY.up, after: 0 }
    : { at: now + PROBE_DELAY.down, after: lastNumber }
}

/** An endpoint's health after an attempt that is to be retried. */
export function afterFailure({ health, log }: Endpoint, failure: Failure): Health {
  const { match, result, policy, now } = failure
  const mayBeTheMatch = result.verdict === 'refused' && result.wait === null
  const { failures = 0, since = now, isolated = false }: Partial<Hold> = health.holds[match] ?? {}
  const notBefore = mayBeTheMatch ? retryAt(failures, since, failure) : now
  const holds = {
    ...health.holds,
    [match]: { failures: failures + 1, since, isolated, notBefore, isOurs: result.isOurs },
  }
  if (mayBeTheMatch && isolated) return { ...health, holds }

  const failingSince = health.failingSince ?? now
  const probe = mayBeTheMatch ? nextProbe(holds, log.last, now) : null
  const failed = { ...health, holds, probe, failingSince: result.isOurs ? health.failingSince : failingSince }
  if (policy.givesUpOn === 'endpoint' && now - failingSince >= GIVE_UP_AFTER) {
    return { ...failed, disabledReason: `Every attempt failed for three days. The last: ${result.error}` }
  }
  // A failed probe is no step along the schedule, or a short outage with many matches would earn a long delay.
  if (mayBeTheMatch && now < health.notBefore) return failed
  return { ...failed, failures: health.failures + 1, notBefore: retryAt(health.failures, failingSince, failure) }
}

/** Whether the delivery that has just failed is to leave the queue, and let the rest of its match go. */
export function isHopeless({ holds, disabledReason }: Health, { match, policy, now }: Failure): boolean {
  const hold = holds[match]
  if (!hold || disabledReason !== null || now - hold.since < GIVE_UP_AFTER) return false
  return hold.isolated || policy.givesUpOn === 'delivery'
}

export function withoutHold(health: Health, match: string): Health {
  const { [match]: _, ...holds } = health.holds
  return { ...health, holds }
}

/** The other matches that failed may only have met an outage, so each is tried again soon. */
export function afterSuccess(health: Health, match: string, now: number): Health {
  const isolate = (hold: Hold): Hold =>
    hold.isolated
      ? hold
      : { ...hold, isolated: true, failures: 1, notBefore: Math.min(hold.notBefore, now + FIRST_DELAY) }
  const others = Object.entries(withoutHold(health, match).holds)
  return { ...withoutBackOff(health), holds: Object.fromEntries(others.map(([other, hold]) => [other, isolate(hold)])) }
}
