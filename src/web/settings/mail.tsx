import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { Email, Postcard } from '../../client/index.ts'
import { ownAddress } from '../email/address.ts'
import { Entry, Panel } from '../screens/fields.tsx'
import { Failure, useAction } from '../shell/action.tsx'
import { Fetching, useFetched } from '../shell/fetched.tsx'
import { notify } from '../shell/notices.tsx'
import { adoptTimeZone } from '../shell/time-zone.ts'
import { unlessDone } from '../shell/unless-done.ts'
import { useWhileActive } from '../shell/while-active.ts'
import { localTime } from '../shell/words.ts'
import { MailChoices } from './mail-choices.tsx'
import type { SectionProps } from './section.ts'

const LOOK_EVERY = 3000
const REFRESH_EVERY = 30_000

interface AddressProps {
  client: Postcard
  email: Email
  refresh(): Promise<void>
}

function AddressForm({ client, label, onSent }: { client: Postcard; label: string; onSent(): unknown }): JSX.Element {
  const [address, setAddress] = useState('')
  const action = useAction()
  async function isAwaited(): Promise<boolean> {
    const email = await client.mail.address()
    return (email.replacement ?? email.address).toLowerCase() === address.toLowerCase()
  }
  const submit = action.handle(async () => {
    await client.mail.setAddress(address).catch(unlessDone(isAwaited))
    await adoptTimeZone(client)
    await onSent()
  })
  return (
    <form class="stack" onSubmit={submit}>
      <Entry label={label} type="email" required value={address} onChange={setAddress} />
      <Failure of={action} />
      <button type="submit">Send a link to confirm it</button>
    </form>
  )
}

/** The link is often opened elsewhere, so this keeps looking. */
function Unconfirmed({ client: { mail }, email, refresh }: AddressProps): JSX.Element {
  const address = email.replacement ?? email.address
  const isRefused = email.confirmed ? email.replacementFailingSince : email.failingSince
  const action = useAction()
  useWhileActive(refresh, LOOK_EVERY)
  const sendAgain = action.handle(async () => {
    await mail.setAddress(address).finally(refresh)
    notify('The link is being sent again.')
  })
  const cancel = action.handle(async () => {
    // It may have been confirmed since the last look, and must then stay.
    const now = await mail.address()
    await (now.confirmed ? mail.setAddress(now.address) : mail.removeAddress())
    await refresh()
  })
  return (
    <li class="stack channel">
      <div class="row">
        <p class="grow">
          <strong>{address}</strong> <span class="badge">Not confirmed</span>{' '}
          {!isRefused && (
            <span class="muted">
              A link that confirms it is being mailed, and is good for a day. If none comes, check the address, and look
              among the spam.
            </span>
          )}
        </p>
        <button type="button" onClick={sendAgain}>
          Send it again
        </button>
        <button type="button" onClick={cancel}>
          Cancel
        </button>
      </div>
      {isRefused && <p class="failure">The link could not be sent. Check the address, or try again later.</p>}
      <Failure of={action} />
    </li>
  )
}

function Confirmed({ client: { mail }, email, refresh, onChange }: AddressProps & { onChange(): void }): JSX.Element {
  const { address, failingSince } = email
  const [removing, testing] = [useAction(), useAction()]
  const test = testing.handle(async () => {
    const { status, attempts } = await mail.test().finally(refresh)
    if (status !== 'delivered') throw new Error(`The test was not sent. ${attempts.at(-1)?.error ?? ''}`)
    notify('The test is on its way.')
  })
  const remove = removing.handle(async () => {
    if (!confirm(`Remove ${address}? It will no longer hear of your turns, or sign you in.`)) return
    await mail.removeAddress().finally(refresh)
  })
  return (
    <li class="stack channel">
      <p>
        <strong>{address}</strong> {failingSince && <span class="badge">Failing</span>}{' '}
        <span class="muted">Confirmed</span>
      </p>
      <div class="row">
        <button type="button" onClick={test}>
          {testing.busy ? 'Sending…' : 'Send a test'}
        </button>
        <button type="button" onClick={onChange}>
          Change
        </button>
        <button type="button" class="danger" onClick={remove}>
          Remove
        </button>
      </div>
      {failingSince && (
        <p class="failure">
          Failing since {localTime(failingSince)}, so do not count on it to tell you of a turn or to sign you in. A test
          shows why, or clears this if it works.
        </p>
      )}
      <Failure of={testing} />
      <Failure of={removing} />
    </li>
  )
}

function MailPanel({ client, takesReplies }: { client: Postcard; takesReplies: boolean }): JSX.Element {
  const fetched = useFetched(async () => ({ email: await ownAddress(client) }))
  const [isChanging, setChanging] = useState(false)
  useWhileActive(fetched.refresh, REFRESH_EVERY)
  const email = fetched.value?.email
  const props = email && { client, email, refresh: fetched.refresh }
  async function onSent(): Promise<void> {
    await fetched.refresh()
    setChanging(false)
  }
  return (
    <Panel title="Mail">
      <p>
        Mail can tell you of your turns, and sign you in on a new device.
        {takesReplies && ' You can even play by replying.'}
      </p>
      <Fetching of={fetched} what="your address" />
      {props && (
        <ul class="plain-list ledger">
          {email.confirmed && <Confirmed {...props} onChange={() => setChanging(!isChanging)} />}
          {(!email.confirmed || email.replacement) && <Unconfirmed {...props} />}
        </ul>
      )}
      {(email === null || isChanging) && (
        <AddressForm client={client} label={email ? 'New mail address' : 'Mail address'} onSent={onSent} />
      )}
      {email?.confirmed && <MailChoices client={client} takesReplies={takesReplies} />}
    </Panel>
  )
}

/** A server that sends no mail shows nothing. */
export function Mail({ client }: SectionProps): JSX.Element | null {
  const server = useFetched(() => client.server()).value
  return server?.mail ? <MailPanel client={client} takesReplies={server.mailReplies} /> : null
}
