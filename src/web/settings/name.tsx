import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { Entry } from '../screens/fields.tsx'
import { Failure, useAction } from '../shell/action.tsx'
import { notify } from '../shell/notices.tsx'
import { setPlayer } from '../shell/session.ts'
import type { SectionProps } from './section.ts'

export function Name({ client, player }: SectionProps): JSX.Element {
  const [typed, setTyped] = useState<string | null>(null)
  const name = typed ?? player.name
  const action = useAction()
  const rename = action.handle(async () => {
    setPlayer(await client.updateMe({ name }))
    setTyped((latest) => (latest === typed ? null : latest))
    notify('Your name is saved.')
  })
  return (
    <form class="panel stack" onSubmit={rename}>
      <div class="row end">
        <Entry label="Your name" required value={name} onChange={setTyped} />
        <button type="submit">Save</button>
      </div>
      <Failure of={action} />
      <p class="muted">
        Not the account that you wanted? <a href="/sign-in">Sign in to another</a>.
      </p>
    </form>
  )
}
