import { endOfQuiet } from '../notifications/quiet-hours.ts'
import { HOUR, MINUTE } from '../protocol/durations.ts'

// The next 08:00 is where quiet hours that cover the rest of the day would end.
const ALL_BUT_DIGEST_TIME = { from: '08:01', to: '08:00' }
// Keeps a change of time zone from bringing a second digest close behind the last.
const LEAST_GAP = 12 * HOUR

/** The first 08:00 after `now`, by the player's wall clock. */
export function nextDigestAt(timeZone: string, lastDigestAt: number, now: number): number {
  const from = Math.max(now, lastDigestAt + LEAST_GAP) + MINUTE
  return endOfQuiet({ timeZone, quietHours: ALL_BUT_DIGEST_TIME }, from) ?? from - (from % MINUTE)
}
