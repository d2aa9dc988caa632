import type { JSX } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { isProblem } from '../../client/index.ts'
import { Failure, useAction } from '../shell/action.tsx'
import { notify } from '../shell/notices.tsx'
import { returnFromSignIn } from '../shell/router.ts'
import { session, signIn } from '../shell/session.ts'
import { Fan } from './fan.tsx'
import { Entry } from './fields.tsx'

const REFUSED = 'That link or token does not work. It may be cut short, or revoked.'

async function enter(linkOrToken: string): Promise<void> {
  const token = linkOrToken.replace(/^.*#/, '').trim()
  if (!/^[!-~]+$/.test(token)) throw new Error(REFUSED)
  const here = session.get()
  const { id, name } = await here.client
    .withToken(token)
    .me()
    .catch((error) => {
      throw isProblem(error, 'unauthenticated') ? new Error(REFUSED) : error
    })
  const current = here.token ? (here.player ?? (await here.client.me().catch(() => null))) : null
  const question = `Sign in as ${name}, in place of ${current?.name ?? 'the account on this device'}? You cannot get back into that account without a sign-in link of its own.`
  if (here.token && current?.id !== id && !confirm(question)) return
  await signIn(token)
  notify(`You are signed in as ${name}.`)
  returnFromSignIn()
}

export function SignInScreen(): JSX.Element {
  const [text, setText] = useState('')
  const action = useAction()

  useLayoutEffect(() => {
    function takeLink(): void {
      const token = location.hash.slice(1)
      if (!token) return
      history.replaceState(null, '', location.pathname)
      // It stays in the field, so that a lost connection does not cost the link.
      setText(token)
      action.handle(() => enter(token))()
    }
    takeLink()
    addEventListener('hashchange', takeLink)
    return () => removeEventListener('hashchange', takeLink)
  }, [])

  return (
    <div class="page">
      <div class="felt welcome">
        <header>
          <Fan cards={['JH', 'QC', 'KD']} />
          <h1>Welcome back</h1>
        </header>
      </div>
      <form class="panel stack" onSubmit={action.handle(() => enter(text))}>
        <Entry
          label="Sign-in link or token"
          note="Make one in Settings, on a device where you are signed in."
          required
          value={text}
          onChange={setText}
        />
        <Failure of={action} />
        <button type="submit" class="primary">
          Sign in
        </button>
      </form>
      <p class="muted colophon">
        New here? There is nothing to sign up for: <a href="/">just start a game</a>.
      </p>
    </div>
  )
}
