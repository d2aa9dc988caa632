import type { JSX } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import { MatchScreen } from './match/match-screen.tsx'
import { HomeScreen } from './screens/home.tsx'
import { NewMatchScreen } from './screens/new-match.tsx'
import { SettingsScreen } from './screens/settings.tsx'
import { SignInScreen } from './screens/sign-in.tsx'
import { inbox } from './shell/inbox.ts'
import { Notices } from './shell/notices.tsx'
import { path } from './shell/router.ts'
import { session } from './shell/session.ts'
import { useStore } from './shell/store.ts'

function Screen({ at }: { at: string }): JSX.Element {
  const id = /^\/m\/([\w-]+)/.exec(at)?.[1]
  if (id) return <MatchScreen key={id} id={id} />
  if (at === '/new') return <NewMatchScreen />
  if (at === '/settings') return <SettingsScreen />
  if (at === '/sign-in') return <SignInScreen />
  return <HomeScreen />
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
