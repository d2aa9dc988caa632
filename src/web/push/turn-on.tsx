import type { ComponentChildren, JSX } from 'preact'
import { useState } from 'preact/hooks'
import { Failure, useAction } from '../shell/action.tsx'
import { CopyField } from '../shell/copy-field.tsx'
import { notify } from '../shell/notices.tsx'
import { session } from '../shell/session.ts'
import { useStore } from '../shell/store.ts'
import { obstacle, turnOnPush } from './device.ts'

const EXPLANATIONS = {
  blocked:
    'Notifications are blocked for this site. Allow them in the browser’s or the phone’s settings, and come back.',
  insecure: 'Browsers show notifications only for sites with an https:// address, and this server has none.',
  unsupported: 'This browser cannot show notifications. If a chat app opened this page, open it in your usual browser.',
}

function HomeScreenSteps(): JSX.Element {
  const { client } = useStore(session)
  const [code, setCode] = useState<string | null>(null)
  const action = useAction()
  const getCode = action.handle(async () => setCode((await client.signIn.createCode()).code))
  return (
    <>
      <p>An iPhone or iPad shows notifications only for sites on its Home Screen.</p>
      <ol class="stack steps">
        <li>
          Tap <strong>Share</strong>, and then <strong>Add to Home Screen</strong>.
        </li>
        <li>
          Open Postcard from there. It will not know you yet, so tap <strong>Sign in</strong>, and use your passkey or a
          code from here.
        </li>
        <li>
          In its <strong>Settings</strong>, tap <strong>Tell me when it is my turn</strong>.
        </li>
      </ol>
      {code && <CopyField label="Your code, good once for 10 minutes" value={code} />}
      <p class="row">
        <button type="button" aria-busy={action.busy} onClick={getCode}>
          {code ? 'Get a new code' : 'Get a sign-in code'}
        </button>
      </p>
      <Failure of={action} />
    </>
  )
}

interface TurnOnProps {
  onDone(): unknown
  /** Other choices, beside the button. */
  children?: ComponentChildren
}

/** The button that turns push on, or whatever stands in its way on this device. */
export function TurnOn({ onDone, children }: TurnOnProps): JSX.Element {
  const { client } = useStore(session)
  const action = useAction()
  const inTheWay = obstacle()
  const turnOn = action.handle(async () => {
    await turnOnPush(client)
    notify('This device will tell you when it is your turn.')
    await onDone()
  })
  return (
    <>
      {inTheWay === 'home-screen' ? <HomeScreenSteps /> : inTheWay && <p>{EXPLANATIONS[inTheWay]}</p>}
      {(!inTheWay || children) && (
        <p class="row">
          {!inTheWay && (
            <button type="button" class="primary" aria-busy={action.busy} onClick={turnOn}>
              Tell me when it is my turn
            </button>
          )}
          {children}
        </p>
      )}
      {!inTheWay && <Failure of={action} />}
    </>
  )
}
