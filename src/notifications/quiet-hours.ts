import { MINUTE } from '../protocol/durations.ts'
import type { NotificationSettings } from '../protocol/notifications.ts'
import type { Waiting } from './endpoint.ts'

const MINUTES_A_DAY = 24 * 60
// Every zone changes its clocks on a quarter of an hour.
const QUARTER = 15 * MINUTE

function minutesOf(time: string): number {
  return Number(time.slice(0, 2)) * 60 + Number(time.slice(3))
}

function minutesBetween(from: number, to: number): number {
  return (to - from + MINUTES_A_DAY) % MINUTES_A_DAY
}

/** When the quiet hours that `now` lies in end, by the player's wall clock, or null if it lies in none. */
export function endOfQuiet(
  { timeZone, quietHours }: Pick<NotificationSettings, 'timeZone' | 'quietHours'>,
  now: number,
): number | null {
  if (!quietHours) return null
  const [from, to] = [minutesOf(quietHours.from), minutesOf(quietHours.to)]
  const clock = new Intl.DateTimeFormat('en-GB', { timeZone, hour: '2-digit', minute: '2-digit', hourCycle: 'h23' })
  const start = now - (now % MINUTE)
  for (let at = start; ; ) {
    const local = minutesOf(clock.format(at))
    if (minutesBetween(from, local) >= minutesBetween(from, to)) return at === start ? null : at
    at += Math.min(minutesBetween(local, to) * MINUTE, QUARTER - (at % QUARTER))
  }
}

/** Quiet hours hold a delivery until they end, unless the reminder of its turn would come first. */
export function heldForQuiet({ remindAt = Infinity }: Waiting, quietUntil: number | null): number {
  return quietUntil === null || remindAt < quietUntil ? 0 : quietUntil
}
