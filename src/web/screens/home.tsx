import type { JSX } from 'preact'
import { Opponents } from '../people/opponents.tsx'
import { UntoldWarning } from '../push/untold-warning.tsx'
import { PlayerName } from '../shell/player-name.tsx'
import { session, useFreshPlayer } from '../shell/session.ts'
import { useStore } from '../shell/store.ts'
import { TournamentLists } from '../tournament/tournament-lists.tsx'
import { AwayNotice } from './away-notice.tsx'
import { InboxList } from './inbox-list.tsx'
import { Lobby } from './lobby.tsx'
import { QuickStart } from './quick-start.tsx'

export function HomeScreen(): JSX.Element {
  const { token, player } = useStore(session)
  useFreshPlayer()
  return (
    <div class="page">
      {token && (
        <>
          <header>
            <h1>Your games</h1>
            <p class="muted">
              {player && (
                <>
                  You are <PlayerName player={player.id} name={player.name} />.{' '}
                </>
              )}
              <a href="/sign-in">Sign in to another account</a>
            </p>
          </header>
          <AwayNotice />
          <InboxList />
          <UntoldWarning />
          <Opponents />
        </>
      )}
      <QuickStart welcoming={!token} />
      <Lobby />
      <TournamentLists />
      <p class="muted colophon">
        {token && <a href="/organised">Matches that you organise.</a>} <a href="/replay">Replay a saved record.</a>{' '}
        Everything here is built on an open API. <a href="/docs">Make a client or a bot of your own.</a>
      </p>
    </div>
  )
}
