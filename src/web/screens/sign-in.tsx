import type { JSX } from 'preact'
import { MailSignIn } from '../email/mail-sign-in.tsx'
import { CodeSignIn } from '../sign-in/code-sign-in.tsx'
import { PasskeySignIn } from '../sign-in/passkey-sign-in.tsx'
import { Fan } from './fan.tsx'

export function SignInScreen(): JSX.Element {
  return (
    <div class="page">
      <div class="felt welcome">
        <header>
          <Fan cards={['JH', 'QC', 'KD']} />
          <h1>Welcome back</h1>
        </header>
      </div>
      <PasskeySignIn />
      <CodeSignIn />
      <MailSignIn />
      <p class="muted colophon">
        New here? There is nothing to sign up for: <a href="/">just start a game</a>.
      </p>
    </div>
  )
}
