import type { JSX } from 'preact'
import { Opponents } from '../people/opponents.tsx'
import { UntoldWarning } from '../push/untold-warning.tsx'
import { session } from '../shell/session.ts'
import { useStore } from '../shell/store.ts'
import { InboxList } from './inbox-list.tsx'
import { Lobby } from './lobby.tsx'
import { QuickStart } from './quick-start.tsx'

export function HomeScreen(): JSX.Element {
  const { token } = useStore(session)
  return (
    <div class="page">
      {token && <InboxList />}
      {token && <UntoldWarning />}
      {token && <Opponents />}
      <QuickStart welcoming={!token} />
      <Lobby />
      <p class="muted colophon">
        {token && <a href="/organised">Matches that you organise.</a>} <a href="/replay">Replay a saved record.</a>{' '}
        Everything here is built on an open API. <a href="/docs">Make a client or a bot of your own.</a>
      </p>
    </div>
  )
}
