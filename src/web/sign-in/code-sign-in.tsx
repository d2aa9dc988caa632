import type { JSX } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { parseSignIn } from '../../client/index.ts'
import { Entry } from '../screens/fields.tsx'
import { Failure, useAction } from '../shell/action.tsx'
import { enterWith } from './enter.ts'

/** The field for a one-time code, which a link or a QR code fills in. */
export function CodeSignIn(): JSX.Element {
  const [text, setText] = useState('')
  const [isFromLink, setFromLink] = useState(false)
  const submit = useRef<HTMLButtonElement>(null)
  const action = useAction()

  useLayoutEffect(() => {
    function takeLink(): void {
      const secret = location.hash.slice(1)
      if (!secret) return
      history.replaceState(null, '', location.pathname)
      // It stays in the field, so that a lost connection does not cost the link.
      setText(secret)
      const isCode = parseSignIn(secret)?.kind === 'code'
      setFromLink(isCode)
      // A code waits for a tap, or a mail scanner that opened its link would use it up.
      if (isCode) submit.current?.focus()
      else action.handle(() => enterWith(secret))()
    }
    takeLink()
    addEventListener('hashchange', takeLink)
    return () => removeEventListener('hashchange', takeLink)
  }, [])

  const note = isFromLink
    ? 'Your link has filled this in. Go on only if you asked for it yourself.'
    : 'Get one in Settings, on a device where you are signed in. A link or a token works here too.'
  return (
    <form class="panel stack" onSubmit={action.handle(() => enterWith(text))}>
      <Entry label="Sign-in code" note={note} required value={text} onChange={setText} />
      <Failure of={action} />
      <button ref={submit} type="submit" class={text ? 'primary' : undefined} aria-busy={action.busy}>
        Sign in
      </button>
    </form>
  )
}
