import { useEffect, useState } from 'preact/hooks'

export { describeCancelled, describeResult, listed, namesOf, plural } from '../../client/index.ts'

import { plural } from '../../client/index.ts'

/** "3 days", "5 hours" or "1 minute". */
export function duration(milliseconds: number): string {
  const minutes = Math.round(milliseconds / 60_000)
  if (minutes < 1) return 'under a minute'
  if (minutes < 90) return plural(minutes, 'minute')
  const hours = Math.round(minutes / 60)
  return hours < 48 && hours !== 24 ? plural(hours, 'hour') : plural(Math.round(hours / 24), 'day')
}

export function timeLeft(deadline: string, now: number): string {
  const left = Date.parse(deadline) - now
  return left > 0 ? `${duration(left)} left` : 'time is up'
}

/** A day and time, as the reader writes them. */
export function localTime(time: string): string {
  return new Date(time).toLocaleString(undefined, {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: '2-digit',
  })
}

/** The time, kept fresh enough for `timeLeft`. */
export function useNow(): number {
  const [, tick] = useState(0)
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 20_000)
    return () => clearInterval(timer)
  }, [])
  return Date.now()
}
