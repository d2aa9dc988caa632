import type { JSX } from 'preact'
import { isProblem, type Match } from '../../client/index.ts'
import { Failure, useAction } from '../shell/action.tsx'
import { useFetched } from '../shell/fetched.tsx'
import { inbox } from '../shell/inbox.ts'
import { useOnward } from '../shell/onward.ts'
import { useStore } from '../shell/store.ts'
import type { RoomProps } from './waiting/host.ts'

interface Offer {
  stage: 'none' | 'offered' | 'accepted' | 'off'
  news: string | null
}

const BUTTONS = {
  none: 'Rematch',
  offered: 'Join the rematch',
  accepted: 'Go to the rematch',
  off: 'Offer another rematch',
}

/** `rematch` is null for a player who cannot see it, as after they have declined. */
function offerOf(rematch: Match | null): Offer {
  if (!rematch?.you) return { stage: 'off', news: 'You gave up your seat in the rematch, or it was freed.' }
  const { status, declinedBy, seats, you, host } = rematch
  if (status === 'cancelled')
    return {
      stage: 'off',
      news: declinedBy ? `${declinedBy.name} declined the rematch.` : 'The rematch was cancelled.',
    }
  return seats[you.seat]?.kind === 'reserved'
    ? { stage: 'offered', news: `${seats[host]?.name} wants a rematch.` }
    : { stage: 'accepted', news: null }
}

function useOffer({
  live,
  match: { rematch: id, status, rematchOf },
}: RoomProps): Offer & { refresh(): Promise<void> } {
  // This match's own events do not tell what becomes of its rematch, but the inbox does.
  const change = useStore(inbox)?.find((item) => item.id === id)?.change
  const { value, refresh } = useFetched(async () => {
    if (!id) return null
    const rematch = await live.client.matches.get(id).catch((error) => {
      if (!isProblem(error, 'not-found')) throw error
      return null
    })
    return { id, ...offerOf(rematch) }
  }, [id, change])
  const presumed = id ? 'offered' : status === 'cancelled' && rematchOf ? 'off' : 'none'
  return { ...(value?.id === id ? value : { stage: presumed, news: null }), refresh }
}

/** Offers a rematch, answers one, or asks again after it has fallen through. */
export function Rematch({ live, match }: RoomProps): JSX.Element {
  const { stage, news, refresh } = useOffer({ live, match })
  const action = useAction()
  const goOn = useOnward()
  const { matches } = live.client
  const { rematch, declinedBy } = match

  const play = action.handle(async () => {
    // A cancelled rematch has lost whoever declined it, so the new offer is made from the match before.
    const from = (!rematch && match.status === 'cancelled' && match.rematchOf) || match.id
    // Only a rematch that exists has shown its commitment, so only then is entropy taken, by joining.
    const next = await (rematch && stage !== 'off' ? matches.join(rematch) : matches.rematch(from, { again: true }))
    goOn(`/m/${next.id}`)
  })
  const decline = action.handle(async () => rematch && matches.leave(rematch).then(refresh))

  if (declinedBy?.player && !match.rematchOf && !rematch)
    return (
      <a class="button primary" href={`/p/${declinedBy.player}`}>
        Challenge them again
      </a>
    )
  return (
    <>
      <p role="status" class={news ? '' : 'unseen'}>
        {news}
      </p>
      <div class="row">
        <button type="button" class="primary grow" onClick={play}>
          {BUTTONS[stage]}
        </button>
        {stage === 'offered' && (
          <button type="button" onClick={decline}>
            Decline
          </button>
        )}
      </div>
      <Failure of={action} />
    </>
  )
}
