import type { JSX } from 'preact'
import { Failure, useAction } from '../../shell/action.tsx'
import { dropFromInbox } from '../../shell/inbox.ts'
import { useOnward } from '../../shell/onward.ts'
import type { RoomProps } from './host.ts'

/** For the player whose "Find me an opponent" has found nobody yet. */
export function Search({ live, match: { id } }: RoomProps): JSX.Element {
  const action = useAction()
  const goOn = useOnward()
  const stop = action.handle(async () => {
    await live.client.matches.leave(id)
    dropFromInbox(id)
    goOn('/', 'replace')
  })
  return (
    <section class="panel stack" aria-label="The search">
      <h2>Looking for an opponent</h2>
      <p>
        Nobody else is looking just now. The match starts when someone does, within a week. You need not keep this page
        open: <a href="/settings">choose how to be told</a>.
      </p>
      <button type="button" onClick={stop}>
        Stop looking
      </button>
      <Failure of={action} />
    </section>
  )
}
