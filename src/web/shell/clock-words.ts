import type { MatchSummary } from '../../client/index.ts'
import { pause } from './pause.ts'
import { duration, timeLeft } from './words.ts'

type Clock = MatchSummary['clock']

export const lasting = (seconds: number): string => duration(seconds * 1000)

/** Such as "3 days a turn." */
export function describePace({ turnSeconds, bankSeconds }: Pick<Clock, 'turnSeconds' | 'bankSeconds'>): string {
  if (turnSeconds === null) return 'No clock.'
  return `${lasting(turnSeconds)} a turn${bankSeconds > 0 ? `, with ${lasting(bankSeconds)} in the bank` : ''}.`
}

/** A seat's bank as it stands, in milliseconds. A turn's deadline includes the bank, which is charged only at its end. */
export function bankNow(
  { seats, turn }: Pick<MatchSummary, 'seats' | 'turn'>,
  seat: number,
  now: number,
): { left: number; isInUse: boolean } {
  const bank = (seats[seat]?.bankLeft ?? 0) * 1000
  const untilDue = turn?.seat === seat && turn.deadline && !pause.get() ? Date.parse(turn.deadline) - now : bank
  return { left: Math.max(0, Math.min(bank, untilDue)), isInUse: bank > 0 && untilDue < bank }
}

/** The turn's own time for as long as it lasts, and then the bank's. Null without a clock. */
export function turnTimeLeft(match: Pick<MatchSummary, 'seats' | 'turn'>, now: number): string | null {
  const { seat = 0, deadline } = match.turn ?? {}
  if (!deadline) return null
  const { left, isInUse } = bankNow(match, seat, now)
  if (left === 0 || pause.get()) return timeLeft(deadline, now)
  return isInUse ? `using the bank: ${duration(left)} left` : `${timeLeft(deadline, now + left)}, then the bank`
}
