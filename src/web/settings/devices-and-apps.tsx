import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { CreatedToken, Postcard, Scope, Token } from '../../client/index.ts'
import { Choice, Entry, Panel } from '../screens/fields.tsx'
import { Failure, useAction } from '../shell/action.tsx'
import { CopyField } from '../shell/copy-field.tsx'
import { Fetching, useFetched } from '../shell/fetched.tsx'
import { OneTimeCode } from '../sign-in/one-time-code.tsx'
import { TokenList } from '../sign-in/token-list.tsx'
import { isDevice, POWERS } from '../sign-in/token-words.ts'
import type { SectionProps } from './section.ts'

const SCOPES = (['read', 'play', 'full'] as const).map((scope) => [scope, POWERS[scope]] as const)

const NOTES: Record<Scope, string> = {
  read: 'It sees your cards and chat, and changes nothing.',
  play: 'It can move, chat and resign, in every match.',
  full: 'It is as good as your account, and is listed with your devices.',
}

interface NewTokenProps {
  client: Postcard
  onMade(token: CreatedToken): void
  refresh(): Promise<void>
}

function NewToken({ client, onMade, refresh }: NewTokenProps): JSX.Element {
  const [name, setName] = useState('')
  const [scope, setScope] = useState<Scope>('play')
  const action = useAction()
  const make = action.handle(async () => {
    // One whose answer was lost is listed all the same, so that it can be revoked.
    await client.createToken({ name, scope }).then(onMade).finally(refresh)
    setName('')
  })
  return (
    <form class="stack" onSubmit={make}>
      <div class="field-pairs">
        <Entry label="App’s name" required value={name} onChange={setName} />
        <Choice label="It may" note={NOTES[scope]} value={scope} choices={SCOPES} onChange={setScope} />
      </div>
      <button type="submit">Make token</button>
      <Failure of={action} />
    </form>
  )
}

export function DevicesAndApps({ client }: SectionProps): JSX.Element {
  const fetched = useFetched(() => client.tokens().all())
  const [made, setMade] = useState<CreatedToken | null>(null)
  const tokens = fetched.value ?? []

  function onRevoked({ id }: Token): Promise<void> {
    if (id === made?.id) setMade(null)
    return fetched.refresh()
  }

  return (
    <>
      <Panel title="Devices">
        <Fetching of={fetched} what="your devices and apps" />
        <TokenList client={client} tokens={tokens.filter(isDevice)} onRevoked={onRevoked} />
        <OneTimeCode client={client} onUsed={fetched.refresh} />
      </Panel>
      <Panel title="Apps">
        <p>
          Apps that you have let in appear here. For a bot or <a href="/docs">an app of your own</a>, make a token.
        </p>
        <TokenList client={client} tokens={tokens.filter((token) => !isDevice(token))} onRevoked={onRevoked} />
        <NewToken client={client} onMade={setMade} refresh={fetched.refresh} />
        {made && (
          <div class="stack secret" role="status">
            <CopyField label="Your new token" value={made.token} />
            <p class="muted">Copy it now: it is shown only this once.</p>
          </div>
        )}
      </Panel>
    </>
  )
}
