import { playerAt } from '../objects/ids.ts'
import { MINUTE, SECOND } from '../protocol/durations.ts'
import { type Refusal, refuse } from '../protocol/refusal.ts'
import { digest } from '../protocol/secrets.ts'
import { allowanceUsed, dayOf } from '../runtime/daily-counts.ts'
import { settingsOf } from '../runtime/settings.ts'
import { type Call, holderOf } from './call.ts'
import { clientAddress } from './client-address.ts'
import type { Operation } from './operation.ts'

/** Counted apart, so that reads cannot use up the allowance for moves. */
type Kind = 'reads' | 'writes'

interface Meter {
  /** A bucket that holds a minute's worth of requests, and fills at that rate. */
  credit: number
  filledAt: number
  day: number
  today: number
  unreported: number
}

// Meters are in this isolate's memory, which costs nothing. A player's counts reach their object in batches, which
// makes the daily allowance hold across isolates and restarts for one more row in every so many requests.
const BATCH: Record<Kind, number> = { reads: 100, writes: 20 }
const MOST_METERS = 20_000

const meters = new Map<string, Meter>()

function meterFor(key: string, perMinute: number, now: number): Meter {
  const meter = meters.get(key) ?? { credit: perMinute, filledAt: now, day: dayOf(now), today: 0, unreported: 0 }
  // Putting it last makes the first the one that has been idle for longest.
  meters.delete(key)
  meters.set(key, meter)
  if (meters.size > MOST_METERS) meters.delete(meters.keys().next().value ?? key)
  meter.credit = Math.min(perMinute, meter.credit + (Math.max(0, now - meter.filledAt) * perMinute) / MINUTE)
  meter.filledAt = now
  return meter.day === dayOf(now) ? meter : Object.assign(meter, { day: dayOf(now), today: 0, unreported: 0 })
}

/** Counts a request against its player or, without a good token, its address. */
export async function checkRate(call: Call, { method, access }: Operation): Promise<Refusal | null> {
  const settings = settingsOf(call.env)
  if (settings.RATE_LIMITS === 'off') return null
  const kind: Kind = method === 'GET' || access === 'read' ? 'reads' : 'writes'
  const [perMinute, perDay] =
    kind === 'reads'
      ? [settings.READS_PER_MINUTE, settings.READS_PER_DAY]
      : [settings.WRITES_PER_MINUTE, settings.WRITES_PER_DAY]
  const now = Date.now()
  const meter = meterFor(`${kind} ${holderOf(call)}`, perMinute, now)
  if (meter.today >= perDay) return allowanceUsed(perDay, kind, now)
  if (meter.credit < 1) {
    const retryAfter = Math.ceil(((1 - meter.credit) * MINUTE) / perMinute / SECOND)
    return refuse(
      'rate-limited',
      `The limit is ${perMinute} ${kind} a minute. To follow a match, use ?wait=, a socket or a webhook.`,
      { retryAfter },
    )
  }
  meter.credit -= 1
  meter.today += 1
  meter.unreported += 1
  if (call.identity && meter.unreported >= BATCH[kind]) {
    const count = meter.unreported
    meter.unreported = 0
    meter.today = (await playerAt(call.env, call.identity.player).countRequests(kind, count)) + meter.unreported
  }
  return null
}

export async function takeSignUp({ env, request }: Call): Promise<Refusal | null> {
  const settings = settingsOf(env)
  if (settings.RATE_LIMITS === 'off') return null
  return env.ADDRESS.getByName(digest(clientAddress(request, settings))).takeSignUp(settings.SIGNUPS_PER_DAY)
}
