import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { type EmailLink, isProblem } from '../../client/index.ts'
import { Failure, useAction } from '../shell/action.tsx'
import { Fetching, useFetched } from '../shell/fetched.tsx'
import { anonymous, session } from '../shell/session.ts'
import { useStore } from '../shell/store.ts'
import { unlessDone } from '../shell/unless-done.ts'

const WORDS = {
  confirm: {
    question: 'Is this you?',
    effect: 'Once you confirm it, this address hears of that player’s turns, and can sign in as them.',
    button: 'Confirm this address',
    done: 'Your address is confirmed',
    after: 'In Settings you can choose a daily digest, quiet hours, or to play by replying.',
  },
  unsubscribe: {
    question: 'Stop these mails?',
    effect: 'Mail will no longer tell you of your turns, though their clocks still run. You can still sign in by mail.',
    button: 'Unsubscribe',
    done: 'You are unsubscribed',
    after: 'You can turn mail on again in Settings.',
  },
}

async function lookUp(code: string): Promise<EmailLink | 'not good'> {
  try {
    return await anonymous.mail.previewLink(code)
  } catch (error) {
    if (isProblem(error, 'unauthenticated', 'invalid-request')) return 'not good'
    throw error
  }
}

/** Nothing happens without a tap, since mail scanners open links. */
function Question({ code, link }: { code: string; link: EmailLink }): JSX.Element {
  const { player } = useStore(session)
  const [isDone, setDone] = useState(false)
  const action = useAction()
  const words = WORDS[link.action]
  const submit = action.handle(async () => {
    await anonymous.mail[link.action](code).catch(unlessDone(async () => (await lookUp(code)) === 'not good'))
    setDone(true)
  })
  const isHere = player?.id === link.player
  return (
    <form class="panel stack" onSubmit={submit} aria-live="polite">
      <h1>{isDone ? words.done : words.question}</h1>
      <p>
        <strong>{link.address}</strong> {isDone ? 'is the address of' : 'was given for'} the player{' '}
        <strong>
          <bdi>{link.name}</bdi>
        </strong>
        .
      </p>
      <p>{isDone ? words.after : words.effect}</p>
      <Failure of={action} />
      {isDone ? (
        <p>{isHere ? <a href="/settings">Open Settings</a> : <a href="/sign-in">Sign in on this device</a>}</p>
      ) : (
        <button type="submit" class="primary">
          {words.button}
        </button>
      )}
    </form>
  )
}

function Link({ code }: { code: string }): JSX.Element {
  const link = useFetched(() => lookUp(code))
  if (link.value === null) return <Fetching of={link} what="what this link is for" />
  if (link.value !== 'not good') return <Question code={code} link={link.value} />
  return (
    <section class="panel stack">
      <h1>This link no longer works</h1>
      <p>It has been used, is out of date, or was copied only in part.</p>
      <p>
        <a href="/settings">Settings</a> shows whether your address is confirmed, and can send a new link.
      </p>
    </section>
  )
}

/** Where a mail's link to confirm an address, or to unsubscribe, leads. */
export function MailLinkScreen(): JSX.Element {
  const [code, setCode] = useState(location.hash.slice(1))
  useEffect(() => {
    const takeCode = (): void => setCode(location.hash.slice(1))
    addEventListener('hashchange', takeCode)
    return () => removeEventListener('hashchange', takeCode)
  }, [])
  return (
    <div class="page">
      <Link key={code} code={code} />
    </div>
  )
}
