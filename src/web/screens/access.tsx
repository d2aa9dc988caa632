import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { CreatedToken, Postcard, Scope, Token } from '../../client/index.ts'
import { Failure, useAction } from '../shell/action.tsx'
import { CopyField } from '../shell/copy-field.tsx'
import { localTime } from '../shell/words.ts'
import { Choice, Entry, Panel } from './fields.tsx'
import { useList } from './use-list.ts'

const POWERS = { read: 'See my games', play: 'Play for me', full: 'Do everything' }
const SCOPES = (['read', 'play', 'full'] as const).map((scope) => [scope, POWERS[scope]] as const)

/** Devices and apps share one list of tokens. */
export function Access({ client }: { client: Postcard }): JSX.Element {
  const [tokens, refresh] = useList(() => client.tokens().all())
  const [link, setLink] = useState<CreatedToken | null>(null)
  const [made, setMade] = useState<CreatedToken | null>(null)
  const [name, setName] = useState('')
  const [scope, setScope] = useState<Scope>('play')
  const linking = useAction()
  const action = useAction()

  const makeLink = linking.handle(async () => {
    setLink(await client.createToken({ name: 'Sign-in link', scope: 'full' }))
    await refresh()
  })

  const makeToken = action.handle(async () => {
    setMade(await client.createToken({ name, scope }))
    setName('')
    await refresh()
  })

  async function revoke(token: Token): Promise<void> {
    const warning = token.scope === 'full' ? 'Any device that uses it is signed out, even this one.' : ''
    if (!confirm(`Revoke “${token.name}”? ${warning}`)) return
    await client.revokeToken(token.id)
    if (token.id === link?.id) setLink(null)
    if (token.id === made?.id) setMade(null)
    await refresh()
  }

  return (
    <>
      <Panel title="Sign in on another device">
        <p>
          There is no password here. A sign-in link is <strong>the only way back into your account</strong>, so keep one
          somewhere safe, such as a password manager.
        </p>
        {link ? (
          <div class="stack secret" role="status">
            <CopyField label="Your sign-in link" value={`${location.origin}/sign-in#${link.token}`} />
            <p class="muted">It is shown only this once. Whoever has it can play as you.</p>
          </div>
        ) : (
          <button type="button" class="primary" onClick={makeLink}>
            Make a sign-in link
          </button>
        )}
        <Failure of={linking} />
      </Panel>
      <Panel title="Tokens for apps">
        <p>
          A token lets a terminal, a bot or <a href="/docs">an app of your own</a> act for you.
        </p>
        <ul class="plain-list ledger">
          {tokens.map((token) => (
            <li key={token.id} class="row">
              <p class="grow">
                <strong>{token.name}</strong>
                <span class="muted">
                  {POWERS[token.scope]}
                  {token.match && ', in one match'} · {localTime(token.createdAt)}
                </span>
              </p>
              <button
                type="button"
                class="danger"
                aria-label={`Revoke ${token.name}`}
                onClick={action.handle(() => revoke(token))}
              >
                Revoke
              </button>
            </li>
          ))}
        </ul>
        <Failure of={action} />
        <form class="row end" onSubmit={makeToken}>
          <Entry label="App’s name" required value={name} onChange={setName} />
          <Choice label="It may" value={scope} choices={SCOPES} onChange={setScope} />
          <button type="submit">Make token</button>
        </form>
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
