import type { Identity } from '../objects/caller.ts'
import type { Env } from '../objects/env.ts'
import { playerAt } from '../objects/ids.ts'
import { MINUTE, SECOND } from '../protocol/durations.ts'
import { type Refusal, refuse } from '../protocol/refusal.ts'
import { digest } from '../protocol/secrets.ts'
import { allowanceUsed, dayOf } from '../runtime/daily-counts.ts'
import { secondsToMidnight } from '../runtime/outages.ts'
import { settingsOf } from '../runtime/settings.ts'
import type { Budget } from '../runtime/work-meter.ts'
import { forgetTokens } from './auth.ts'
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
const EVENTS_PER_READ = 100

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

function budgetUsed(budget: Budget, now: number): Refusal {
  const left = budget === 'low' ? ', and the rest is kept for its moves' : ''
  return refuse(
    'rate-limited',
    `This account has used ${budget === 'low' ? 'most of ' : ''}its share of the server’s work for today${left}. It starts afresh at midnight UTC.`,
    { retryAfter: secondsToMidnight(now) },
  )
}

interface Counted {
  env: Env
  holder: string
  identity: Pick<Identity, 'player' | 'budget'> | null
}

function counted(call: Call): Counted {
  return { env: call.env, holder: holderOf(call), identity: call.identity }
}

/** Counts against the caller's player or, without a good token, their address. A large count may go into debt. */
async function take(call: Counted, kind: Kind, count: number, essential: boolean): Promise<Refusal | null> {
  const settings = settingsOf(call.env)
  if (settings.RATE_LIMITS === 'off' || count === 0) return null
  const [perMinute, perDay] =
    kind === 'reads'
      ? [settings.READS_PER_MINUTE, settings.READS_PER_DAY]
      : [settings.WRITES_PER_MINUTE, settings.WRITES_PER_DAY]
  const { identity } = call
  const now = Date.now()
  const meter = meterFor(`${kind} ${call.holder}`, perMinute, now)
  const budget = identity?.budget ?? 'ample'
  if (meter.today >= perDay) return allowanceUsed(perDay, kind, now)
  if (budget === 'spent' || (budget === 'low' && !essential)) return budgetUsed(budget, now)
  const needed = Math.min(count, Math.ceil(perMinute / 2))
  if (meter.credit < needed) {
    const retryAfter = Math.ceil(((needed - meter.credit) * MINUTE) / perMinute / SECOND)
    return refuse(
      'rate-limited',
      `The limit is ${perMinute} ${kind} a minute. To follow a match, use ?wait=, a socket or a webhook.`,
      { retryAfter },
    )
  }
  meter.credit -= count
  meter.today += count
  meter.unreported += count
  if (identity && meter.unreported >= BATCH[kind]) {
    const { unreported } = meter
    meter.unreported = 0
    const stored = await playerAt(call.env, identity.player).countRequests(kind, unreported)
    meter.today = stored.today + meter.unreported
    // Checking the tokens again brings the new budget with them.
    if (stored.budget !== budget) forgetTokens(({ player }) => player === identity.player)
  }
  return null
}

export function checkRate(
  call: Call,
  { method, access, essential = false }: Pick<Operation, 'method' | 'access' | 'essential'>,
): Promise<Refusal | null> {
  return method === 'GET' || access === 'read'
    ? take(counted(call), 'reads', 1, true)
    : take(counted(call), 'writes', 1, essential)
}

/** For a move that comes by mail. */
export function checkMoveRate(env: Env, identity: NonNullable<Counted['identity']>): Promise<Refusal | null> {
  return take({ env, holder: identity.player, identity }, 'writes', 1, true)
}

/** For a request that reads much of a match's log. */
export function checkEventRate(call: Call, events: number): Promise<Refusal | null> {
  return take(counted(call), 'reads', Math.max(0, Math.floor(events / EVENTS_PER_READ)), true)
}

/** Advice runs the expert's search, so it has a small allowance of its own. */
export function checkAdviceRate(call: Call): Refusal | null {
  const { RATE_LIMITS, ADVICE_PER_MINUTE } = settingsOf(call.env)
  if (RATE_LIMITS === 'off') return null
  const meter = meterFor(`advice ${holderOf(call)}`, ADVICE_PER_MINUTE, Date.now())
  if (meter.credit < 1) {
    const retryAfter = Math.ceil(((1 - meter.credit) * MINUTE) / ADVICE_PER_MINUTE / SECOND)
    return refuse('rate-limited', `Advice is given up to ${ADVICE_PER_MINUTE} times a minute.`, { retryAfter })
  }
  meter.credit -= 1
  return null
}

export async function takeSignUp({ env, request }: Call): Promise<Refusal | null> {
  const settings = settingsOf(env)
  if (settings.RATE_LIMITS === 'off') return null
  return env.ADDRESS.getByName(digest(clientAddress(request, settings))).takeSignUp(settings.SIGNUPS_PER_DAY)
}
