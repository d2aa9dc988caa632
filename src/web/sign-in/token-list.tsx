import type { JSX } from 'preact'
import type { Postcard, Token } from '../../client/index.ts'
import { Failure, useAction } from '../shell/action.tsx'
import { unlessGone } from '../shell/unless-done.ts'
import { isDevice, labelOf, lastUse, POWERS } from './token-words.ts'

interface TokenListProps {
  client: Postcard
  tokens: Token[]
  onRevoked(token: Token): unknown
}

function details(token: Token): string {
  const power = !isDevice(token) && POWERS[token.scope] + (token.match ? ', in one match' : '')
  return [power, lastUse(token)].filter(Boolean).join(' · ')
}

/** This device's own token has no button here: signing out revokes it, with a warning of its own. */
export function TokenList({ client, tokens, onRevoked }: TokenListProps): JSX.Element {
  const action = useAction()
  async function revoke(token: Token): Promise<void> {
    const effect = isDevice(token) ? 'Whatever uses it is signed out.' : 'It loses its access to your games.'
    if (!confirm(`Revoke “${labelOf(token)}”? ${effect}`)) return
    await client.revokeToken(token.id).catch(unlessGone)
    await onRevoked(token)
  }
  return (
    <>
      <ul class="plain-list ledger">
        {tokens.map((token) => (
          <li key={token.id} class="row">
            <p class="grow">
              <strong>
                <bdi>{labelOf(token)}</bdi>
              </strong>{' '}
              {token.app && <bdi>(“{token.app}”)</bdi>}
              {token.current && <span class="badge calm">this device</span>} <span class="muted">{details(token)}</span>
            </p>
            {!token.current && (
              <button
                type="button"
                class="danger"
                aria-label={`Revoke ${labelOf(token)}`}
                onClick={action.handle(() => revoke(token))}
              >
                Revoke
              </button>
            )}
          </li>
        ))}
      </ul>
      <Failure of={action} />
    </>
  )
}
