import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { isProblem } from '../../../client/index.ts'
import { Report } from '../../people/report.tsx'
import { Failure, useAction } from '../../shell/action.tsx'
import { AutoForced } from '../../shell/auto-forced.tsx'
import { dropFromInbox } from '../../shell/inbox.ts'
import { useNewcomer } from '../../shell/newcomer.tsx'
import { notify } from '../../shell/notices.tsx'
import { useOnward } from '../../shell/onward.ts'
import { isolate } from '../../shell/words.ts'
import { hostOf, type RoomProps } from './host.ts'
import { lostLastSeat } from './last-seat.ts'

/** Takes an open seat, or answers for a reserved one. */
export function JoinForm({ live, match }: RoomProps): JSX.Element {
  const newcomer = useNewcomer()
  const action = useAction()
  const goOn = useOnward()
  const [autoForced, setAutoForced] = useState(false)
  const { player: sender, name } = hostOf(match)

  const join = action.handle(async () => {
    const { matches } = await newcomer.client()
    const joined = await matches.join(match.id, { invite: live.invite }).catch((error) => {
      if (!isProblem(error, 'match-full', 'match-not-waiting')) throw error
      lostLastSeat.set(match.id)
      live.reconnect()
    })
    if (!joined) return
    live.show(autoForced ? await matches.updateSeat(match.id, { autoForced }) : joined)
  })

  const decline = (blocked: string | null): (() => void) =>
    action.handle(async () => {
      if (blocked) await live.client.people.block(blocked)
      await live.client.matches.leave(match.id)
      dropFromInbox(match.id)
      goOn('/', 'replace')
      notify(blocked ? `You have blocked ${isolate(name ?? '')}. Settings can undo that.` : 'You have declined.')
    })

  return (
    <>
      <form class="stack" onSubmit={join}>
        {newcomer.fields}
        <AutoForced game={match.game} checked={autoForced} onChange={setAutoForced} />
        <button type="submit" class="primary">
          {match.you ? 'Accept' : 'Take a seat'}
        </button>
      </form>
      {match.you && (
        <div class="row filled">
          <button type="button" onClick={decline(null)}>
            Decline
          </button>
          <button type="button" class="danger" onClick={decline(sender)}>
            Decline and block
          </button>
          {sender && <Report player={sender} name={name ?? ''} match={match.id} />}
        </div>
      )}
      <Failure of={action} />
    </>
  )
}
