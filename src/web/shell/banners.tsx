import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import { pause, readPause } from './pause.ts'
import { readPlayer, session } from './session.ts'
import { useStore } from './store.ts'
import { useWhileActive } from './while-active.ts'

const LOOK_EVERY = 50_000

/** What the operator has done that bears on every screen. */
export function Banners(): JSX.Element {
  const paused = useStore(pause)
  const isSuspended = useStore(session).player?.suspended
  useEffect(() => void readPause(), [])
  // A tab that is in view must not go on saying that clocks stand once they run, however idle it is.
  useWhileActive(readPause, LOOK_EVERY, { evenIdle: paused !== null })
  useWhileActive(() => isSuspended && readPlayer(), LOOK_EVERY)
  return (
    <aside class="banners" aria-label="From the operator" aria-live="polite">
      {paused && (
        <p>
          <strong>All clocks are stopped.</strong> {!isSuspended && 'You can still play.'} <bdi>{paused.message}</bdi>
        </p>
      )}
      {isSuspended && (
        <p>
          <strong>Whoever runs this server has suspended your account.</strong> You cannot play or chat, and your turns
          can still run out. You can read and resign your matches, and download your data or delete your account in{' '}
          <a href="/settings">Settings</a>.
        </p>
      )}
    </aside>
  )
}
