import type { JSX } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import { screenAt } from './paths.ts'
import { SCREENS } from './screens.ts'
import { inbox, inboxStaleSince } from './shell/inbox.ts'
import { Notices } from './shell/notices.tsx'
import { path } from './shell/router.ts'
import { session } from './shell/session.ts'
import { useStore } from './shell/store.ts'

function Screen({ at }: { at: string }): JSX.Element {
  const { name, id } = screenAt(at) ?? { name: 'home', id: '' }
  const Shown = SCREENS[name]
  return <Shown key={id} id={id} />
}

export function App(): JSX.Element {
  const at = useStore(path)
  const { token } = useStore(session)
  const needing = useStore(inbox)?.filter(({ needs }) => needs).length ?? 0
  const waiting = useStore(inboxStaleSince) === null ? needing : 0
  const main = useRef<HTMLElement>(null)
  const firstPath = useRef(at)

  useEffect(() => {
    document.title = waiting > 0 ? `(${waiting}) Postcard` : 'Postcard'
  }, [waiting])
  // A page load would tell a screen reader that the screen has changed, so this does too.
  useEffect(() => {
    if (at !== firstPath.current) main.current?.focus({ preventScroll: true })
    firstPath.current = ''
  }, [at])

  return (
    <>
      <header class="masthead">
        <a class="brand" href="/">
          Postcard
        </a>
        <nav aria-label="Main">
          {token && (
            <a href="/" aria-label={waiting > 0 ? `Games, ${waiting} waiting for you` : undefined}>
              Games {waiting > 0 && <span class="badge">{waiting}</span>}
            </a>
          )}
          <a href="/new">New</a>
          {token ? <a href="/settings">Settings</a> : <a href="/sign-in">Sign in</a>}
        </nav>
      </header>
      <main ref={main} tabIndex={-1}>
        <Screen at={at} />
      </main>
      <Notices />
    </>
  )
}
