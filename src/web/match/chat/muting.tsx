import type { JSX } from 'preact'
import { Failure, useAction } from '../../shell/action.tsx'
import type { RoomProps } from '../waiting/host.ts'

export function Muting({ live, match: { id, you } }: RoomProps): JSX.Element {
  const action = useAction()
  const toggle = action.handle(async () => live.show(await live.client.matches.updateSeat(id, { muted: !you?.muted })))
  return (
    <>
      <div class="row">
        <p class="grow muted" role="status">
          {you?.muted
            ? 'This chat is muted, so you see only your own messages.'
            : 'Mute hides what the others write here.'}
        </p>
        <button type="button" onClick={toggle}>
          {you?.muted ? 'Unmute' : 'Mute'}
        </button>
      </div>
      <Failure of={action} />
    </>
  )
}
