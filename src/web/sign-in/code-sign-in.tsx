import type { JSX } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { parseSignIn } from '../../client/index.ts'
import { Entry } from '../screens/fields.tsx'
import { Failure, useAction } from '../shell/action.tsx'
import { enterWith } from './enter.ts'

const NOTES = {
  none: 'Get one in Settings, on a device where you are signed in. A token works here too.',
  good: 'Your link has filled this in. Go on only if you asked for it yourself.',
  bad: 'Your link holds no sign-in code. It may be cut short. Type a code here, or paste a token, which starts with pc_.',
}

/** The field for a one-time code, which a link or a QR code fills in. */
export function CodeSignIn(): JSX.Element {
  const [text, setText] = useState('')
  const [link, setLink] = useState<keyof typeof NOTES>('none')
  const submit = useRef<HTMLButtonElement>(null)
  const action = useAction()

  useLayoutEffect(() => {
    function takeLink(): void {
      const secret = location.hash.slice(1)
      if (!secret) return
      const isCode = parseSignIn(secret)?.kind === 'code'
      setLink(isCode ? 'good' : 'bad')
      if (!isCode) return
      history.replaceState(null, '', location.pathname)
      // It stays in the field, so that a lost connection does not cost the link.
      setText(secret)
      // It waits for a tap, or a mail scanner that opened the link would use the code up.
      submit.current?.focus()
    }
    takeLink()
    addEventListener('hashchange', takeLink)
    return () => removeEventListener('hashchange', takeLink)
  }, [])

  return (
    <form class="panel stack" onSubmit={action.handle(() => enterWith(text))}>
      <Entry label="Sign-in code" note={NOTES[link]} required value={text} onChange={setText} />
      <Failure of={action} />
      <button ref={submit} type="submit" class={text ? 'primary' : undefined} aria-busy={action.busy}>
        Sign in
      </button>
    </form>
  )
}
