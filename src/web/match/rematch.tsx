import type { ComponentChildren, JSX } from 'preact'
import type { Match } from '../../client/index.ts'
import { useCreateAndOpen } from '../screens/create-match.ts'
import { Failure, useAction } from '../shell/action.tsx'
import { Fetching } from '../shell/fetched.tsx'
import { useOnward } from '../shell/onward.ts'
import { PlayerName } from '../shell/player-name.tsx'
import { isReserved, type Offer, useOffer } from './rematch-offer.ts'
import { SeatName } from './sentence.tsx'
import type { RoomProps } from './waiting/host.ts'

const BUTTONS = {
  none: 'Rematch',
  offered: 'Join the rematch',
  accepted: 'Go to the rematch',
  off: 'Offer another rematch',
}

// Another's offer may be on its way here. To accept it unseen would deal the cards with no entropy.
const OFFER = { again: true, accept: false }

function newsOf({ stage, rematch }: Offer, shown: Match): ComponentChildren {
  if (stage === 'none' || rematch?.id === shown.id) return null
  if (!rematch) return 'You gave up your seat in the rematch, or it was freed.'
  const { declinedBy, host, practice, rated, result } = rematch
  if (stage === 'accepted') return result ? 'A rematch has been played since.' : null
  if (stage === 'off')
    return declinedBy ? (
      <>
        <PlayerName {...declinedBy} /> declined the rematch.
      </>
    ) : (
      'The rematch was cancelled.'
    )
  return (
    <>
      <SeatName match={rematch} seat={host} /> wants a {rated && 'rated '}rematch.
      {practice && ' The deal is fixed, for practice.'}
    </>
  )
}

function canBePlayedAgain({ result, seats }: Match): boolean {
  return result !== null && seats.every(({ bot, player }) => bot ?? player)
}

/** Offers a rematch, answers one, or asks again after it has fallen through. */
export function Rematch({ live, match }: RoomProps): JSX.Element | null {
  const offer = useOffer({ live, match })
  const action = useAction()
  const goOn = useOnward()
  const createAndOpen = useCreateAndOpen()
  const { matches } = live.client
  if (
    match.declinedBy?.player &&
    match.status === 'cancelled' &&
    !match.rematchOf &&
    !match.rematch &&
    !match.organiser
  )
    return (
      <a class="button primary" href={`/p/${match.declinedBy.player}`}>
        Challenge them again
      </a>
    )
  if (!offer.value) return offer.error ? <Fetching of={offer} what="the rematch" /> : null
  const { origin, stage, rematch } = offer.value
  const standing = stage === 'off' ? null : rematch
  if (!origin || !(standing || canBePlayedAgain(origin))) return null

  const play = action.handle(async () => {
    if (standing) return goOn(`/m/${stage === 'offered' ? (await matches.join(standing.id)).id : standing.id}`)
    const { game, title, visibility, options, clock, seats, practice } = origin
    const bots = seats.flatMap(({ bot }) => bot ?? [])
    // The server would deal a rematch against bots at once, before the player could add to its shuffle.
    if (bots.length === seats.length - 1 && !practice)
      return createAndOpen(live.client, { game, title, visibility, options, clock, seats: seats.length, bots })
    const next = await matches.rematch(origin.id, OFFER)
    // Both asked at once. Joining, now that the commitment has been shown, adds entropy.
    if (stage === 'none' && isReserved(next)) await matches.join(next.id)
    goOn(`/m/${next.id}`)
  })
  const decline = action.handle(async () => standing && matches.leave(standing.id).then(offer.refresh))

  const news = newsOf(offer.value, match)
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
