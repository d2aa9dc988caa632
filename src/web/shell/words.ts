import { useEffect, useState } from 'preact/hooks'

export { describeCancelled, describeResult, isolate, listed, namesOf, plural } from '../../client/index.ts'

import { plural } from '../../client/index.ts'
import { noteDeadlinePassed, pause } from './pause.ts'
import { useStore } from './store.ts'

/** "3 days", "2 days 23 hours" or "91 minutes". It rounds down, so that nobody counts on time which they do not have. */
export function duration(milliseconds: number): string {
  const minutes = Math.floor(milliseconds / 60_000)
  if (minutes < 1) return 'under a minute'
  if (minutes < 120 && minutes !== 60) return plural(minutes, 'minute')
  const hours = Math.floor(minutes / 60)
  if (hours < 48 && hours !== 24) return plural(hours, 'hour')
  const days = plural(Math.floor(hours / 24), 'day')
  return hours % 24 > 0 ? `${days} ${plural(hours % 24, 'hour')}` : days
}

export function timeLeft(deadline: string, now: number): string {
  // A deadline is moved only when the pause ends, so until then it says nothing of the time left.
  if (pause.get()) return 'clock stopped'
  const due = Date.parse(deadline)
  if (due > now) return `${duration(due - now)} left`
  noteDeadlinePassed(due)
  return 'time is up'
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
  useStore(pause)
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 5000)
    return () => clearInterval(timer)
  }, [])
  return Date.now()
}
