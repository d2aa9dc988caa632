import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { Entry } from '../screens/fields.tsx'
import { Failure, useAction } from '../shell/action.tsx'
import { notify } from '../shell/notices.tsx'
import { setPlayer } from '../shell/session.ts'
import type { SectionProps } from './section.ts'

export function Name({ client, player }: SectionProps): JSX.Element {
  const [name, setName] = useState(player.name)
  const action = useAction()
  const rename = action.handle(async () => {
    setPlayer(await client.updateMe({ name }))
    notify('Your name is saved.')
  })
  return (
    <form class="panel stack" onSubmit={rename}>
      <div class="row end">
        <Entry label="Your name" required value={name} onChange={setName} />
        <button type="submit">Save</button>
      </div>
      <Failure of={action} />
    </form>
  )
}
