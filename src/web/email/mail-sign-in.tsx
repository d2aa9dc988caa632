import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { Entry } from '../screens/fields.tsx'
import { Failure, useAction } from '../shell/action.tsx'
import { isForApp, ownDestination } from '../shell/destination.ts'
import { useFetched } from '../shell/fetched.tsx'
import { anonymous } from '../shell/session.ts'

/** Asks for a code, which goes in the field above. A server that sends no mail shows nothing. */
export function MailSignIn(): JSX.Element | null {
  const server = useFetched(() => anonymous.server())
  const [address, setAddress] = useState('')
  const [sentTo, setSentTo] = useState<string | null>(null)
  const action = useAction()
  const send = action.handle(async () => {
    setSentTo(null)
    await anonymous.signIn.byEmail(address)
    setSentTo(address)
  })
  if (!server.value?.mail) return null
  return (
    <form class="panel stack" onSubmit={send}>
      <Entry label="Mail address" type="email" required value={address} onChange={setAddress} />
      <Failure of={action} />
      <button type="submit">Mail me a code</button>
      {sentTo && (
        <p role="status">
          If you have confirmed <strong>{sentTo}</strong> here, look for a mail from the last hour. No other is sent
          while that one’s code is unused.{' '}
          {isForApp(ownDestination())
            ? 'Type its code above, since the app is waiting in this tab.'
            : 'Follow its link, or type its code above.'}
        </p>
      )}
    </form>
  )
}
