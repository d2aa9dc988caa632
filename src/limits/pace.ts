import QuickLRU from 'quick-lru'

/** A rate for requests, or for other work that shares a thread with everyone else's. */
export interface Pace {
  /** Milliseconds from one piece of work to the next. */
  interval: number
  /** How many may go at once after a rest. */
  burst: number
}

// In this isolate's memory, which costs nothing. `backlog` is how long the work taken so far would last at its pace.
const queues = new QuickLRU<string, { backlog: number; at: number }>({ maxSize: 20_000 })

/** Only time that has passed is counted, so a clock that steps back holds nothing up. */
function backlogOf(queue: string, now: number): number {
  const known = queues.get(queue)
  if (!known) return 0
  known.backlog = Math.max(0, known.backlog - Math.max(0, now - known.at))
  known.at = now
  return known.backlog
}

/** How long until this queue has room for `count` more. */
export function waitForRoom(queue: string, { interval, burst }: Pace, now: number, count = 1): number {
  return Math.max(0, Math.round(backlogOf(queue, now) - (burst - count) * interval))
}

/** Takes the next places in this queue, and gives how long the first of them must wait. */
export function takePlace(queue: string, pace: Pace, now: number, count = 1): number {
  const wait = waitForRoom(queue, pace, now)
  queues.set(queue, { backlog: backlogOf(queue, now) + count * pace.interval, at: now })
  return wait
}
