import type { JSX } from 'preact'
import { session } from '../shell/session.ts'
import { useStore } from '../shell/store.ts'
import { OneTimeCode } from '../sign-in/one-time-code.tsx'

export function HomeScreenSteps(): JSX.Element {
  const { client } = useStore(session)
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
      <OneTimeCode client={client} isForHere />
    </>
  )
}
