import type { JSX } from 'preact'
import { useRef } from 'preact/hooks'
import { useWhileActive } from '../shell/while-active.ts'
import type { LiveMatch } from './live-match.ts'

const LOOK_EVERY = 1000

/** Shown from a rated match's end until its result is counted, which no event tells of. */
export function Counting({ live }: { live: LiveMatch }): JSX.Element {
  const isLooking = useRef(false)
  useWhileActive(async () => {
    if (isLooking.current) return
    isLooking.current = true
    const match = await live.client.matches.get(live.id, { invite: live.invite }).catch(() => null)
    isLooking.current = false
    if (match) live.show(match)
  }, LOOK_EVERY)
  return <p class="muted">Working out the new ratings…</p>
}
