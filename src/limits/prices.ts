import { DAY, SECOND } from '../protocol/durations.ts'
import type { Clock } from '../protocol/matches.ts'

/**
 * What each kind of work costs, with all that it sets off in other objects. A unit is about a hundred-thousandth of
 * the free plan's day: a request to an object, a row written, 50 rows read, or half a second of waiting.
 */
export const PRICES = {
  read: 2,
  list: 4,
  advice: 10,
  png: 10,
  write: 6,
  move: 12,
  mailedMove: 25,
  message: 20,
  /** A push or a mail that is sent by hand, and may wait for 15 seconds. */
  test: 30,
  /** Making a match or taking a seat. */
  seat: 40,
  /** For each player whom a new match names. */
  invitation: 25,
  /** For each turn that a new match's clock could end within a day. No limit stops a clock, so it is paid for first. */
  timeout: 30,
  /** For each seat of a new rated match, whose result will be counted. */
  rating: 20,
  /** What the server does alone, for whoever set it up. */
  botRun: 10,
  webhookCall: 7,
  halfSecondOfWaiting: 1,
  callToMatch: 6,
  /** Between a tournament and one of its players or matches. */
  tournamentCall: 8,
} as const

export type Price = keyof typeof PRICES

/** How many of one seat's turns this clock could end within a day. */
export function timeoutsInADay({ maxTimeouts, turnSeconds }: Clock): number {
  return Math.min(maxTimeouts, Math.floor(DAY / SECOND / (turnSeconds ?? Infinity)))
}

/** What an account has done in one day. */
export interface Usage {
  day: number
  reads: number
  writes: number
  work: number
}

export function noUsage(day: number): Usage {
  return { day, reads: 0, writes: 0, work: 0 }
}

/** What is of an earlier day counts for nothing. */
export function sumOf(a: Usage, b: Usage): Usage {
  if (a.day !== b.day) return a.day > b.day ? a : b
  return { day: a.day, reads: a.reads + b.reads, writes: a.writes + b.writes, work: a.work + b.work }
}

/** What a player's object knows of their limits. */
export interface Share {
  used: Usage
  isTrusted: boolean
}

/** A trusted account has ten times each rate limit and allowance. */
export function scaled(limit: number, isTrusted: boolean): number {
  return isTrusted ? 10 * limit : limit
}
