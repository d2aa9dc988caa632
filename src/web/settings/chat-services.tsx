import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { Postcard, Webhook } from '../../client/index.ts'
import { Choice, Entry, Panel } from '../screens/fields.tsx'
import { useList } from '../screens/use-list.ts'
import { Failure, useAction } from '../shell/action.tsx'
import { notify } from '../shell/notices.tsx'

const NAMES = { discord: 'Discord', slack: 'Slack', ntfy: 'ntfy', standard: 'A program' }
const HINTS = {
  discord: 'In a channel’s settings, open Integrations, then Webhooks. Make one, and copy its URL.',
  slack: 'Make a Slack app, turn on Incoming Webhooks, and add one to a channel.',
  ntfy: 'Your topic’s address, with a name that nobody can guess. The free ntfy.sh is unreliable from Cloudflare, where strangers share its quota: use your own server, or a paid account’s token.',
}
const SERVICES = (['discord', 'slack', 'ntfy'] as const).map((format) => [format, NAMES[format]] as const)

function Channel(props: { client: Postcard; webhook: Webhook; refresh(): Promise<void> }): JSX.Element {
  const { webhooks } = props.client
  const { id, format, url, match, enabled, disabledReason } = props.webhook
  const action = useAction()
  const change = (work: () => Promise<unknown>): (() => void) => action.handle(() => work().finally(props.refresh))

  const test = change(async () => {
    const { status, attempts } = await webhooks.test(id)
    if (status !== 'delivered') throw new Error(`The test did not arrive. ${attempts.at(-1)?.error ?? ''}`)
    notify('The test was delivered.')
  })

  return (
    <li class="stack channel">
      <div class="row">
        <p class="grow">
          <strong>{NAMES[format]}</strong> {match && 'for one match'} <span class="muted">{url}</span>
        </p>
        <button type="button" onClick={test}>
          Send a test
        </button>
        <button type="button" class="danger" onClick={change(() => webhooks.delete(id))}>
          Remove
        </button>
      </div>
      {!enabled && (
        <div class="row">
          <p class="failure grow">Turned off. {disabledReason}</p>
          <button type="button" onClick={change(() => webhooks.update(id, { enabled: true }))}>
            Turn back on
          </button>
        </div>
      )}
      <Failure of={action} />
    </li>
  )
}

export function ChatServices({ client }: { client: Postcard }): JSX.Element {
  const [webhooks, refresh] = useList(() => client.webhooks.list().all())
  const [format, setFormat] = useState<keyof typeof HINTS>('discord')
  const [url, setUrl] = useState('')
  const [token, setToken] = useState('')
  const action = useAction()

  const add = action.handle(async () => {
    await client.webhooks.create({ format, url: url.trim(), token: (format === 'ntfy' && token.trim()) || undefined })
    setUrl('')
    setToken('')
    await refresh()
  })

  return (
    <Panel title="Notifications">
      <p>Get a message when it is your turn, and a reminder before your time runs out.</p>
      <ul class="plain-list ledger">
        {webhooks.map((webhook) => (
          <Channel key={webhook.id} client={client} webhook={webhook} refresh={refresh} />
        ))}
      </ul>
      <form class="stack" onSubmit={add}>
        <Choice label="Service" value={format} choices={SERVICES} onChange={setFormat} />
        <Entry label="Address" note={HINTS[format]} type="url" required value={url} onChange={setUrl} />
        {format === 'ntfy' && <Entry label="Access token" placeholder="Optional" value={token} onChange={setToken} />}
        <Failure of={action} />
        <button type="submit">Add notification</button>
      </form>
    </Panel>
  )
}
