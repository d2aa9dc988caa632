import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { Entry } from '../screens/fields.tsx'
import { Failure, useAction } from '../shell/action.tsx'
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
          If you have confirmed <strong>{sentTo}</strong> here, a code is on its way, up to five times a day. Follow its
          link, or enter it above.
        </p>
      )}
    </form>
  )
}
