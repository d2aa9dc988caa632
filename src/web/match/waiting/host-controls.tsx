import type { JSX } from 'preact'
import type { Seat } from '../../../client/index.ts'
import { Failure, useAction } from '../../shell/action.tsx'
import { notify, notifyFailure } from '../../shell/notices.tsx'
import { unlessDone } from '../../shell/unless-done.ts'
import { isolate } from '../../shell/words.ts'
import type { RoomProps } from './host.ts'

export function FreeSeat({ live, match, holder }: RoomProps & { holder: Seat }): JSX.Element {
  const action = useAction()
  const { matches } = live.client
  async function hasNewLink(): Promise<boolean> {
    const now = await matches.get(match.id)
    live.show(now)
    return now.watch?.code !== match.watch?.code
  }
  const free = action.handle(async () => {
    const barred = holder.kind === 'bot' ? '' : ' They cannot join this match again.'
    if (!confirm(`Free the seat of ${isolate(holder.name ?? '')}?${barred} The links that you have sent stop working.`))
      return
    await matches
      .freeSeat(match.id, holder.seat, holder.player ?? undefined)
      .then((freed) => live.show(freed), unlessDone(hasNewLink))
      .then(() => notify('The seat is open, and the invite link is new.'), notifyFailure)
  })
  return (
    <button type="button" aria-label={`Free seat of ${holder.name}`} onClick={free}>
      Free seat
    </button>
  )
}

export function HostControls({ live, match: { id, seats, rated } }: RoomProps): JSX.Element {
  const action = useAction()
  const { matches } = live.client
  const has = (kind: Seat['kind']): boolean => seats.some((seat) => seat.kind === kind)
  const start = action.handle(async () => live.show(await matches.start(id, rated ? {} : { fillWith: 'standard' })))
  const cancel = action.handle(async () => {
    if (confirm('Cancel this match for everyone?')) live.show(await matches.cancel(id))
  })
  return (
    <>
      {has('player') && !has('reserved') && !(rated && has('open')) && (
        <button type="button" onClick={start}>
          {has('open') ? 'Start now, with bots in the open seats' : 'Start the match'}
        </button>
      )}
      <button type="button" class="danger" onClick={cancel}>
        Cancel the match
      </button>
      <Failure of={action} />
    </>
  )
}
