import type { JSX } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import { type NewWebhook, randomText } from '../../client/index.ts'
import { Choice, Entry, Panel } from '../screens/fields.tsx'
import { Failure, useAction } from '../shell/action.tsx'
import { Fetching, useFetched } from '../shell/fetched.tsx'
import { useWhileActive } from '../shell/while-active.ts'
import { ChatService, SERVICE_NAMES } from './chat-service.tsx'
import type { SectionProps } from './section.ts'

const HINTS = {
  discord: 'In a channel’s settings, open Integrations, then Webhooks. Make one, and copy its URL.',
  slack: 'Make a Slack app, turn on Incoming Webhooks, and add one to a channel.',
  ntfy: 'Your topic’s address, with a name that nobody can guess. The free ntfy.sh is unreliable from Cloudflare, where strangers share its quota: use your own server, or a paid account’s token.',
}
const MENTION_HINTS = {
  discord: 'To be pinged on your turns. In developer mode, choose Copy User ID on your profile.',
  slack: 'To be pinged on your turns. In your profile’s menu, choose Copy member ID.',
}
const SERVICES = (['discord', 'slack', 'ntfy'] as const).map((format) => [format, SERVICE_NAMES[format]] as const)
const REFRESH_EVERY = 20_000

function AddService({ client, refresh }: Pick<SectionProps, 'client'> & { refresh(): Promise<void> }): JSX.Element {
  const [format, setFormat] = useState<keyof typeof HINTS>('discord')
  const [url, setUrl] = useState('')
  const [token, setToken] = useState('')
  const [mention, setMention] = useState('')
  const action = useAction()
  const extra = format === 'ntfy' ? { token: token.trim() || undefined } : { mention: mention.trim() || undefined }
  const webhook: NewWebhook = { format, url: url.trim(), ...extra }
  // The key lasts as long as what is typed, so trying again after a lost answer adds nothing twice.
  const key = useMemo(randomText, [JSON.stringify(webhook)])

  const add = action.handle(async () => {
    await client.webhooks.create(webhook, { key })
    for (const clear of [setUrl, setToken, setMention]) clear('')
    await refresh()
  })

  return (
    <form class="stack" onSubmit={add}>
      <Choice label="Service" value={format} choices={SERVICES} onChange={setFormat} />
      <Entry label="Address" note={HINTS[format]} type="url" required value={url} onChange={setUrl} />
      {format === 'ntfy' ? (
        <Entry
          label="Access token"
          note="For a server with a password, type Basic, a space, and user:password in base64."
          placeholder="Optional"
          value={token}
          onChange={setToken}
        />
      ) : (
        <Entry
          label="Your ID"
          note={MENTION_HINTS[format]}
          placeholder="Optional"
          value={mention}
          onChange={setMention}
        />
      )}
      <Failure of={action} labels={{ '/mention': 'Your ID' }} />
      <button type="submit">{action.busy ? 'Adding…' : 'Add notification'}</button>
    </form>
  )
}

export function ChatServices({ client }: SectionProps): JSX.Element {
  const webhooks = useFetched(() => client.webhooks.list().all())
  useWhileActive(() => webhooks.value?.length && !webhooks.error && webhooks.refresh(), REFRESH_EVERY)
  return (
    <Panel title="Chat apps">
      <p>Get a message when it is your turn, and a reminder before your time runs out.</p>
      <Fetching of={webhooks} what="your chat apps" />
      <ul class="plain-list ledger">
        {webhooks.value?.map((webhook) => (
          <ChatService key={webhook.id} client={client} webhook={webhook} refresh={webhooks.refresh} />
        ))}
      </ul>
      <AddService client={client} refresh={webhooks.refresh} />
    </Panel>
  )
}
