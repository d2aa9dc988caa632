import type { JSX } from 'preact'
import { MailSignIn } from '../email/mail-sign-in.tsx'
import { ownDestination } from '../shell/destination.ts'
import { PlayerName } from '../shell/player-name.tsx'
import { session } from '../shell/session.ts'
import { useStore } from '../shell/store.ts'
import { CodeSignIn } from '../sign-in/code-sign-in.tsx'
import { PasskeySignIn } from '../sign-in/passkey-sign-in.tsx'
import { Fan } from './fan.tsx'

export function SignInScreen(): JSX.Element {
  const { token, player } = useStore(session)
  return (
    <div class="page">
      <div class="felt welcome">
        <header>
          <Fan cards={['JH', 'QC', 'KD']} />
          <h1>Welcome back</h1>
        </header>
      </div>
      {player && (
        <p>
          This device is signed in as <PlayerName name={player.name} />.{' '}
          <a href={ownDestination() ?? '/'}>Keep that account</a>, or sign in to another below.
        </p>
      )}
      <PasskeySignIn />
      <CodeSignIn />
      <MailSignIn />
      {!token && (
        <p class="muted colophon">
          New here? There is nothing to sign up for: <a href="/">just start a game</a>.
        </p>
      )}
    </div>
  )
}
