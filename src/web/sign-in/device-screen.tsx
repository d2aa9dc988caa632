import type { JSX } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import { type AppAsks, isProblem } from '../../client/index.ts'
import { Entry } from '../screens/fields.tsx'
import { Failure, useAction } from '../shell/action.tsx'
import { Fetching, useFetched } from '../shell/fetched.tsx'
import { anonymous, session } from '../shell/session.ts'
import { useStore } from '../shell/store.ts'
import { ConsentForm } from './consent-form.tsx'

const OUTCOMES = {
  allowed: ['The app is let in', 'Go back to it now. You can revoke its access at any time.'],
  denied: ['The app is turned down', 'It has been given nothing.'],
  late: ['That code is no longer open', 'It has been used, or is too old. If you let the app in, you can revoke it.'],
}

function Question({ code, asks }: { code: string; asks: AppAsks }): JSX.Element {
  const [outcome, setOutcome] = useState<keyof typeof OUTCOMES | null>(null)
  // Deny can be tapped while Allow is still on its way, and must then stand.
  const isDenying = useRef(false)
  const denial = useAction()
  const deny = denial.handle(async () => {
    isDenying.current = true
    try {
      await anonymous.oauth.denyDevice(code)
      setOutcome('denied')
    } catch (error) {
      isDenying.current = false
      if (!isProblem(error, 'not-found')) throw error
      setOutcome('late')
    }
  })
  if (outcome) {
    const [heading, text] = OUTCOMES[outcome]
    return (
      <section class="panel stack" role="status">
        <h1>{heading}</h1>
        <p>{text}</p>
        {outcome !== 'denied' && <a href="/settings">See your apps in Settings</a>}
      </section>
    )
  }
  return (
    <ConsentForm
      asks={asks}
      onDeny={deny}
      onAllow={async (client) => {
        if (!isDenying.current) await client.oauth.allowDevice(code)
        if (!isDenying.current) setOutcome((known) => known ?? 'allowed')
      }}
    >
      <h1>Let this app {asks.scope === 'play' ? 'play for you' : 'see your games'}?</h1>
      <p class="muted">
        It calls itself “<bdi>{asks.app}</bdi>”. Nobody has checked that.
      </p>
      <p class="failure">
        <strong>If someone else sent you this code or link, choose Deny.</strong> Allowing it would let them into your
        account. Go on only if you asked an app for it yourself, just now, and the app shows{' '}
        <strong class="user-code">
          {code
            .replace(/[^a-z]/gi, '')
            .toUpperCase()
            .replace(/...(?!$)/g, '$&-')}
        </strong>
        .
      </p>
      <Failure of={denial} />
    </ConsentForm>
  )
}

/** The code is kept in the address, so that it is still there after a detour to sign in. */
const codeInAddress = (): string => new URLSearchParams(`code=${location.hash.slice(1)}`).get('code') ?? ''

function Lookup({ code, onCode }: { code: string; onCode(code: string): void }): JSX.Element {
  const { client } = useStore(session)
  const [text, setText] = useState(code)
  const fetched = useFetched(async () => (code ? client.oauth.previewDevice(code) : null), [client])
  if (fetched.value) return <Question code={code} asks={fetched.value} />
  function submit(event: Event): void {
    event.preventDefault()
    if (text === code) void fetched.refresh()
    else onCode(text)
  }
  return (
    <form class="panel stack" onSubmit={submit}>
      <h1>Link an app</h1>
      <Entry
        label="The app’s code"
        note="It has twelve letters. Never enter a code that someone else sent you: it would let them in."
        required
        value={text}
        onChange={setText}
      />
      {code && <Fetching of={fetched} what="what the app asks for" />}
      <button type="submit" class="primary">
        Continue
      </button>
    </form>
  )
}

/** Where a player enters the code that a chat bot or a terminal shows. Nothing is let in without a click. */
export function DeviceScreen(): JSX.Element {
  const [code, setCode] = useState(codeInAddress)
  useEffect(() => {
    const takeLink = (): void => setCode(codeInAddress())
    addEventListener('hashchange', takeLink)
    return () => removeEventListener('hashchange', takeLink)
  }, [])
  function enter(typed: string): void {
    history.replaceState(null, '', `#${encodeURIComponent(typed)}`)
    setCode(typed)
  }
  return (
    <div class="page">
      <Lookup key={code} code={code} onCode={enter} />
    </div>
  )
}
