import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { isProblem, type Match } from '../../client/index.ts'
import { PlayingCard } from '../boards/playing-card.tsx'
import { Failure, useAction } from '../shell/action.tsx'
import { AutoForced } from '../shell/auto-forced.tsx'
import { CopyField } from '../shell/copy-field.tsx'
import { useNewcomer } from '../shell/newcomer.tsx'
import { notifyFailure } from '../shell/notices.tsx'
import { createStore, useStore } from '../shell/store.ts'
import type { LiveMatch } from './live-match.ts'
import { describeClock } from './rules.tsx'

interface RoomProps {
  live: LiveMatch
  match: Match
}

/** The match whose last seat went to someone quicker. Signing up on the way starts the screen afresh, so it is kept here. */
export const lostLastSeat = createStore<string | null>(null)

const SEAT_NOTES = { open: 'waiting for a player', reserved: 'invited', player: 'seated', bot: 'a bot' }

function JoinForm({ live, match }: RoomProps): JSX.Element {
  const newcomer = useNewcomer()
  const action = useAction()
  const [autoForced, setAutoForced] = useState(false)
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
  return (
    <form class="stack" onSubmit={join}>
      {newcomer.fields}
      <AutoForced checked={autoForced} onChange={setAutoForced} />
      <button type="submit" class="primary">
        Take a seat
      </button>
      <Failure of={action} />
    </form>
  )
}

function Gathering({ live, match }: RoomProps): JSX.Element {
  const action = useAction()
  const { matches } = live.client
  const { id, seats, invite } = match
  const hasOpenSeat = seats.some(({ kind }) => kind === 'open')
  const canStart = match.you?.seat === match.host && !seats.some(({ kind }) => kind === 'reserved')
  const start = action.handle(async () => live.show(await matches.start(id, { fillWith: 'standard' })))

  // A host is seated before there is a commitment to see. Joining again, now that there is, adds their entropy.
  useEffect(() => {
    matches.join(id).catch(notifyFailure)
  }, [id])

  return (
    <>
      {hasOpenSeat && invite && <CopyField label="Send this invite link to a friend" value={invite.url} />}
      {canStart && (
        <button type="button" onClick={start}>
          {hasOpenSeat ? 'Start now, with bots in the open seats' : 'Start the match'}
        </button>
      )}
      <Failure of={action} />
    </>
  )
}

export function WaitingRoom({ live, match, gameName }: RoomProps & { gameName: string }): JSX.Element {
  const { seats, you, host, title } = match
  const isSeated = you !== null && seats[you.seat]?.kind === 'player'
  const why =
    useStore(lostLastSeat) === match.id ? 'The last seat went just before you could take it' : 'Every seat is taken'
  const canJoin = you !== null || seats.some(({ kind }) => kind === 'open')
  return (
    <>
      <section class="felt invitation">
        <div class="invitation-cards" aria-hidden="true">
          {(['JC', 'QD', 'KS'] as const).map((card) => (
            <PlayingCard key={card} card={card} />
          ))}
        </div>
        <h1>
          {isSeated ? (
            gameName
          ) : (
            <>
              <bdi>{seats[host]?.name}</bdi> invites you to {gameName}
            </>
          )}
        </h1>
        <p>
          {title && (
            <>
              <bdi>{title}</bdi>.{' '}
            </>
          )}
          {describeClock(match)} {match.practice && 'The host has fixed the deal, for practice.'}
        </p>
      </section>
      <section class="panel stack" aria-label="Seats">
        <ul class="plain-list seat-list">
          {seats.map(({ seat, kind, name }) => (
            <li key={seat} class={kind}>
              <bdi>{name ?? 'Open seat'}</bdi>{' '}
              <span class="muted">{isSeated && seat === you.seat ? 'you' : SEAT_NOTES[kind]}</span>
            </li>
          ))}
        </ul>
        {isSeated && <Gathering live={live} match={match} />}
        {!isSeated && (canJoin ? <JoinForm live={live} match={match} /> : <p>{why}, but you can watch from here.</p>)}
      </section>
    </>
  )
}
