import type { JSX } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import { screenAt } from './paths.ts'
import { SCREENS } from './screens.ts'
import { inbox } from './shell/inbox.ts'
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
  const turns = useStore(inbox)?.filter(({ yourTurn }) => yourTurn).length ?? 0
  const main = useRef<HTMLElement>(null)
  const firstPath = useRef(at)

  useEffect(() => {
    document.title = turns > 0 ? `(${turns}) Postcard` : 'Postcard'
  }, [turns])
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
            <a href="/" aria-label={turns > 0 ? `Games, ${turns} waiting for you` : undefined}>
              Games {turns > 0 && <span class="badge">{turns}</span>}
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
