import QuickLRU from 'quick-lru'
import { MINUTE, SECOND, secondsToMidnight } from '../protocol/durations.ts'
import { LIMITS } from '../protocol/limits.ts'
import { type Refusal, refuse } from '../protocol/refusal.ts'
import type { Settings } from '../protocol/settings.ts'
import { allowanceUsed, dayOf } from '../runtime/daily-counts.ts'
import type { Host } from '../runtime/host.ts'
import { logFault } from '../runtime/log.ts'
import { type Pace, takePlace, waitForRoom } from './pace.ts'
import { noUsage, PRICES, type Price, type Share, scaled, sumOf, type Usage } from './prices.ts'

/** Counted apart, so that reads cannot use up the allowance for moves. */
export type RequestKind = 'reads' | 'writes'
export type Rate = RequestKind | 'advice'
export type Allowance =
  'matches' | 'signUps' | 'publicTables' | 'invitationsToOne' | 'publicTournaments' | 'tournamentsPerDay'

/** Every limit that RATE_LIMITS lifts. A payer is a player's id or, without a token, an address. */
export interface Limits {
  /** The limits by the minute. A large count may go into debt. */
  take(payer: string, rate: Rate, count?: number): Refusal | null
  /** Adds work to the payer's day, and with `request` one of that kind too. It never rejects. */
  charge(payer: string, price: Price, count?: number, request?: RequestKind): Promise<void>
  /** Says why the payer may start nothing new today, if that is so. */
  checkShare(payer: string, request?: RequestKind): Refusal | null
  /** Takes note of what a player's object has stored, which other isolates add to. */
  learn(player: string, stored: Share): void
  /** Gives how long a place in a queue must wait, and takes it unless that is past `longestWait`. */
  pace(queue: string, pace: Pace, longestWait?: number): number
  allowance(name: Allowance, isTrusted: boolean): number
}

export const NO_LIMITS: Limits = {
  take: () => null,
  charge: async () => {},
  checkShare: () => null,
  learn: () => {},
  pace: () => 0,
  allowance: () => Infinity,
}

/** Adds to what a player's object has stored, and gives the result. Null for a payer who is no player. */
type Reporter = (payer: string, usage: Usage) => Promise<Share | null>

// Usage is added up in this isolate's memory, and stored this many units at a time, which adds 1% to the work.
const BATCH = 200
const days = new QuickLRU<string, { used: Usage; unreported: Usage }>({ maxSize: 20_000 })
// Only the operator adds to it.
const trusted = new Set<string>()

function dayOfPayer(payer: string): { used: Usage; unreported: Usage } {
  const none = noUsage(dayOf(Date.now()))
  const known = days.get(payer)
  if (known?.used.day === none.day) return known
  const fresh = { used: none, unreported: none }
  days.set(payer, fresh)
  return fresh
}

export class AppliedLimits implements Limits {
  readonly #settings: Settings
  readonly #share: Host['dailyShare']
  readonly #report: Reporter

  constructor(settings: Settings, { dailyShare }: Host, report: Reporter) {
    this.#settings = settings
    this.#report = report
    this.#share = {
      reads: settings.READS_PER_DAY ?? dailyShare.reads,
      writes: settings.WRITES_PER_DAY ?? dailyShare.writes,
      work: settings.WORK_PER_DAY ?? dailyShare.work,
    }
  }

  take(payer: string, rate: Rate, count = 1): Refusal | null {
    if (count === 0) return null
    const { READS_PER_MINUTE: reads, WRITES_PER_MINUTE: writes, ADVICE_PER_MINUTE: advice } = this.#settings
    const perMinute = scaled({ reads, writes, advice }[rate], trusted.has(payer))
    const [queue, pace, now] = [`${rate} ${payer}`, { interval: MINUTE / perMinute, burst: perMinute }, Date.now()]
    const wait = waitForRoom(queue, pace, now, Math.min(count, Math.ceil(perMinute / 2)))
    if (wait === 0) {
      takePlace(queue, pace, now, count)
      return null
    }
    const detail =
      rate === 'advice'
        ? `Advice is given up to ${perMinute} times a minute.`
        : `The limit is ${perMinute} ${rate} a minute. To follow a match, use ?wait=, a socket or a webhook.`
    return refuse('rate-limited', detail, { retryAfter: Math.ceil(wait / SECOND) })
  }

  async charge(payer: string, price: Price, count = 1, request?: RequestKind): Promise<void> {
    if (Object.values(this.#share).every((most) => most === Infinity)) return
    const today = dayOfPayer(payer)
    const none = noUsage(today.used.day)
    const cost = { ...none, work: PRICES[price] * count, ...(request && { [request]: 1 }) }
    today.used = sumOf(today.used, cost)
    const unreported = sumOf(today.unreported, cost)
    today.unreported = unreported.work < BATCH ? unreported : none
    if (unreported.work < BATCH) return
    // A player's object that cannot be reached must not stop their move.
    const stored = await this.#report(payer, unreported).catch((error) => logFault('charge.failed', error))
    if (stored) this.learn(payer, stored)
  }

  checkShare(payer: string, request?: RequestKind): Refusal | null {
    const [used, now] = [days.get(payer)?.used, Date.now()]
    if (used?.day !== dayOf(now)) return null
    const most = (kind: keyof Host['dailyShare']): number => scaled(this.#share[kind], trusted.has(payer))
    if (request && used[request] >= most(request)) return allowanceUsed(most(request), request, now)
    if (used.work < most('work')) return null
    const detail =
      'This account has used its share of the server’s work for today. It can go on with its matches against people, and can start new things again at midnight UTC.'
    return refuse('rate-limited', detail, { retryAfter: secondsToMidnight(now) })
  }

  learn(player: string, { used, isTrusted }: Share): void {
    if (isTrusted) trusted.add(player)
    else trusted.delete(player)
    const today = dayOfPayer(player)
    const total = sumOf(used, today.unreported)
    if (total.day === today.used.day && total.work > today.used.work) today.used = total
  }

  pace(queue: string, pace: Pace, longestWait = Infinity): number {
    const now = Date.now()
    const wait = waitForRoom(queue, pace, now)
    return wait > longestWait ? wait : takePlace(queue, pace, now)
  }

  allowance(name: Allowance, isTrusted: boolean): number {
    const { MATCHES_PER_DAY: matches, SIGNUPS_PER_DAY: signUps } = this.#settings
    return scaled({ ...LIMITS, matches, signUps }[name], isTrusted)
  }
}
