/** A rate for work that an account sets off, and that shares a thread with everyone else's requests. */
export interface Pace {
  /** Milliseconds from one piece of work to the next. */
  interval: number
  /** How many may go at once after a rest. */
  burst: number
}

const MOST_QUEUES = 10_000

// In this isolate's memory, which is what its objects share along with the thread.
const busyUntil = new Map<string, number>()

/** When the next piece of work in this queue could start. */
export function nextSlot(queue: string, { interval, burst }: Pace, now: number): number {
  return Math.max(now, (busyUntil.get(queue) ?? 0) - (burst - 1) * interval)
}

/** Takes the next slot in this queue, and gives its time. */
export function takeSlot(queue: string, pace: Pace, now: number): number {
  const slot = nextSlot(queue, pace, now)
  if (busyUntil.size >= MOST_QUEUES) busyUntil.clear()
  busyUntil.set(queue, Math.max(now, busyUntil.get(queue) ?? 0) + pace.interval)
  return slot
}
