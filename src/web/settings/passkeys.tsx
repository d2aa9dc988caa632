import type { JSX } from 'preact'
import type { Passkey } from '../../client/index.ts'
import { Panel } from '../screens/fields.tsx'
import { Failure, useAction } from '../shell/action.tsx'
import { Fetching, useFetched } from '../shell/fetched.tsx'
import { notify } from '../shell/notices.tsx'
import { passkeyObstacle } from '../sign-in/passkey-support.ts'
import { addPasskey } from '../sign-in/passkeys.ts'
import type { SectionProps } from './section.ts'

export function Passkeys({ client }: SectionProps): JSX.Element {
  const passkeys = useFetched(() => client.passkeys.list().all())
  const action = useAction()
  const obstacle = passkeyObstacle()

  const add = action.handle(async () => {
    await addPasskey(client).finally(passkeys.refresh)
    notify('Your passkey is saved.')
  })

  async function remove({ id, name }: Passkey): Promise<void> {
    if (!confirm(`Remove the passkey “${name}”? Devices that signed in with it stay signed in.`)) return
    await client.passkeys.remove(id).finally(passkeys.refresh)
  }

  return (
    <Panel title="Passkeys">
      <p>A browser can forget you after a quiet week. A passkey brings you back, with no password.</p>
      <Fetching of={passkeys} what="your passkeys" />
      <ul class="plain-list ledger">
        {passkeys.value?.map((passkey) => (
          <li key={passkey.id} class="row">
            <p class="grow">
              <strong>{passkey.name}</strong>{' '}
              <span class="muted">
                added {new Date(passkey.createdAt).toLocaleDateString(undefined, { dateStyle: 'medium' })}
              </span>
            </p>
            <button
              type="button"
              class="danger"
              aria-label={`Remove the passkey ${passkey.name}`}
              onClick={action.handle(() => remove(passkey))}
            >
              Remove
            </button>
          </li>
        ))}
      </ul>
      {obstacle ? (
        <p class="muted">{obstacle}</p>
      ) : (
        <button type="button" class={passkeys.value?.length ? undefined : 'primary'} onClick={add}>
          Add a passkey
        </button>
      )}
      <Failure of={action} />
    </Panel>
  )
}
