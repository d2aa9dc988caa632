import { useEffect, useRef } from 'preact/hooks'

const IDLE_AFTER = 2 * 60_000
const SIGNS_OF_LIFE = ['pointerdown', 'pointermove', 'keydown', 'scroll', 'focus', 'online', 'visibilitychange']

/**
 * Repeats `refresh` while someone is at the page, and at once when they come back. An idle tab asks for nothing,
 * unless `evenIdle` is set and it is in view.
 */
export function useWhileActive(refresh: () => unknown, every: number, { evenIdle = false } = {}): void {
  const latest = useRef(refresh)
  latest.current = refresh
  useEffect(() => {
    let activeAt = Date.now()
    let refreshedAt = activeAt
    function refreshIfDue(): void {
      const now = Date.now()
      if (document.hidden || (!evenIdle && now - activeAt > IDLE_AFTER) || now - refreshedAt < every) return
      refreshedAt = now
      latest.current()
    }
    function noteActivity(): void {
      activeAt = Date.now()
      refreshIfDue()
    }
    const stop = new AbortController()
    for (const type of SIGNS_OF_LIFE) addEventListener(type, noteActivity, { passive: true, signal: stop.signal })
    const timer = setInterval(refreshIfDue, every / 4)
    return () => {
      stop.abort()
      clearInterval(timer)
    }
  }, [every, evenIdle])
}
