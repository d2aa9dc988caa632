import type { JSX } from 'preact'
import { useEffect, useErrorBoundary, useRef } from 'preact/hooks'
import { type ScreenName, type ScreenProps, screenAt } from './paths.ts'
import { SCREENS } from './screens.ts'
import { Banners } from './shell/banners.tsx'
import { describeFailure } from './shell/failures.ts'
import { inbox, inboxStaleSince } from './shell/inbox.ts'
import { Notices } from './shell/notices.tsx'
import { path } from './shell/router.ts'
import { session } from './shell/session.ts'
import { useStore } from './shell/store.ts'

/** A screen that throws as it is drawn would otherwise stay as it last was, with no word of why. */
function Screen({ name, id }: ScreenProps & { name: ScreenName }): JSX.Element {
  const [fault] = useErrorBoundary(console.error)
  const Shown = SCREENS[name]
  if (!fault) return <Shown id={id} />
  return (
    <div class="page">
      <p class="failure" role="alert">
        {describeFailure(fault)}
      </p>
    </div>
  )
}

export function App(): JSX.Element {
  const at = useStore(path)
  const screen = screenAt(at) ?? { name: 'home', id: '' }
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
      <Banners />
      <main ref={main} tabIndex={-1}>
        <Screen key={screen.name + screen.id} {...screen} />
      </main>
      <Notices />
    </>
  )
}
