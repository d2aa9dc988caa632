import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { Postcard, Webhook } from '../../client/index.ts'
import { Entry } from '../screens/fields.tsx'
import { Failure, useAction } from '../shell/action.tsx'
import { notify } from '../shell/notices.tsx'
import { localTime, plural } from '../shell/words.ts'

export const SERVICE_NAMES = { discord: 'Discord', slack: 'Slack', ntfy: 'ntfy', standard: 'A program' }

interface ServiceProps {
  client: Postcard
  webhook: Webhook
  refresh(): Promise<void>
}

function describeFailing({ pending, nextAttemptAt }: Webhook, since: string): string {
  const waiting = pending > 0 ? ` ${plural(pending, 'message')} still to send.` : ''
  const next = nextAttemptAt ? ` Next try: ${localTime(nextAttemptAt)}.` : ''
  return `Failing since ${localTime(since)}.${waiting}${next}`
}

function NewAddress({ client, webhook, refresh }: ServiceProps): JSX.Element {
  const [url, setUrl] = useState('')
  const action = useAction()
  const save = action.handle(async () => {
    await client.webhooks.update(webhook.id, { url: url.trim(), enabled: true })
    setUrl('')
    await refresh()
  })
  return (
    <form class="stack" onSubmit={save}>
      <div class="row end">
        <Entry label="New address" type="url" required value={url} onChange={setUrl} />
        <button type="submit">Change</button>
      </div>
      <Failure of={action} />
    </form>
  )
}

/** One webhook, with whether it works. */
export function ChatService(props: ServiceProps): JSX.Element {
  const { webhooks } = props.client
  const { id, format, url, match, enabled, disabledReason, failingSince } = props.webhook
  const [action, testing] = [useAction(), useAction()]
  const change = (work: () => Promise<unknown>): (() => void) => action.handle(() => work().finally(props.refresh))

  const test = testing.handle(async () => {
    const { status, attempts } = await webhooks.test(id).finally(props.refresh)
    if (status !== 'delivered') throw new Error(`The test did not arrive. ${attempts.at(-1)?.error ?? ''}`)
    notify('The test was delivered.')
  })

  return (
    <li class="stack channel">
      <div class="row">
        <p class="grow">
          <strong>{SERVICE_NAMES[format]}</strong> {match && 'for one match'}{' '}
          {enabled && failingSince && <span class="badge">Failing</span>} <span class="muted">{url}</span>
        </p>
        <button type="button" onClick={test}>
          {testing.busy ? 'Sending…' : 'Send a test'}
        </button>
        <button type="button" class="danger" onClick={change(() => webhooks.delete(id))}>
          Remove
        </button>
      </div>
      {enabled && failingSince && <p class="failure">{describeFailing(props.webhook, failingSince)}</p>}
      {!enabled && (
        <div class="row">
          <p class="failure grow">Turned off. {disabledReason}</p>
          <button type="button" onClick={change(() => webhooks.update(id, { enabled: true }))}>
            Turn back on
          </button>
        </div>
      )}
      <Failure of={testing} />
      <Failure of={action} />
      {failingSince && <NewAddress {...props} />}
    </li>
  )
}
