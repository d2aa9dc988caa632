import { useEffect, useState } from 'preact/hooks'

/** Longer than the gap in a slow double tap. */
const GUARDED_FOR = 600

/**
 * Whether a turn is too new for a single tap to play it: a tap that comes so soon was meant for whatever was there
 * before. Each tap on a disabled spot starts the wait again, so no run of taps gets through.
 */
export function useTapGuard(turn: number | null): boolean {
  const [seen, setSeen] = useState<number | null>(null)
  const isGuarded = turn === null || turn !== seen
  useEffect(() => {
    if (turn === null || !isGuarded) return
    const stop = new AbortController()
    const { signal } = stop
    let timer = 0
    function wait(): void {
      clearTimeout(timer)
      if (!document.hidden) timer = setTimeout(() => setSeen(turn), GUARDED_FOR)
    }
    function onClick({ target }: MouseEvent): void {
      if (target instanceof Element && target.closest('[aria-disabled=true]')) wait()
    }
    wait()
    document.addEventListener('visibilitychange', wait, { signal })
    addEventListener('click', onClick, { signal, capture: true })
    return () => {
      stop.abort()
      clearTimeout(timer)
    }
  }, [turn, isGuarded])
  return isGuarded
}
