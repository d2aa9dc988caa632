import type { ComponentChildren, JSX } from 'preact'
import { Failure, useAction } from '../shell/action.tsx'
import { lazy } from '../shell/lazy.tsx'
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

const HomeScreenSteps = lazy(async () => (await import('./home-screen-steps.tsx')).HomeScreenSteps)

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
            <button type="button" class="primary" onClick={turnOn}>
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
