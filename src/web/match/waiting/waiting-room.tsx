import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import { PlayingCard } from '../../boards/playing-card.tsx'
import { CopyField } from '../../shell/copy-field.tsx'
import { notifyFailure } from '../../shell/notices.tsx'
import { useStore } from '../../shell/store.ts'
import { listed, namesOf } from '../../shell/words.ts'
import { describeClock } from '../rules.tsx'
import { hostOf, type RoomProps, useIsHost } from './host.ts'
import { FreeSeat, HostControls } from './host-controls.tsx'
import { JoinForm, lostLastSeat } from './join-form.tsx'

const SEAT_NOTES = { open: 'waiting for a player', reserved: 'invited', player: 'seated', bot: 'a bot' }

export function WaitingRoom({ live, match, gameName }: RoomProps & { gameName: string }): JSX.Element {
  const { id, seats, you, title, invite, organiser } = match
  const isHost = useIsHost(match)
  const isSeated = you !== null && seats[you.seat]?.kind === 'player'
  const isWatcher = !you && match.visibility === 'private' && live.invite?.startsWith('watch-')
  const isGuest = !isSeated && !isHost && !isWatcher
  const hasOpenSeat = seats.some(({ kind }) => kind === 'open')
  const awaited = namesOf(seats).filter((_, seat) => seats[seat]?.kind === 'reserved')
  const why = useStore(lostLastSeat) === id ? 'The last seat went just before you could take it' : 'Every seat is taken'

  // A host is seated before there is a commitment to see. Joining again, now that there is, adds their entropy.
  useEffect(() => {
    if (isSeated) live.client.matches.join(id).catch(notifyFailure)
  }, [id, isSeated])

  return (
    <>
      <section class="felt invitation">
        <div class="invitation-cards" aria-hidden="true">
          {(['JC', 'QD', 'KS'] as const).map((card) => (
            <PlayingCard key={card} card={card} />
          ))}
        </div>
        <h1>
          {isGuest && (
            <>
              <bdi>{hostOf(match).name}</bdi> invites you to {match.rematchOf && 'a rematch of '}
            </>
          )}
          {gameName}
        </h1>
        <p>
          {title && (
            <>
              <bdi>{title}</bdi>.{' '}
            </>
          )}
          {organiser && !isGuest && (
            <>
              Organised by <bdi>{organiser.name}</bdi>.{' '}
            </>
          )}
          {describeClock(match)} {match.practice && 'The host has fixed the deal, for practice.'}
        </p>
      </section>
      <section class="panel stack" aria-label="Seats">
        <ul class="plain-list seat-list">
          {seats.map((holder) => {
            const { seat, kind, name, player } = holder
            const isYours = seat === you?.seat
            const shown = <bdi>{name ?? 'Open seat'}</bdi>
            return (
              <li key={seat} class={kind}>
                {player && !isYours ? <a href={`/p/${player}`}>{shown}</a> : shown}{' '}
                <span class="muted">{isYours ? 'you' : SEAT_NOTES[kind]}</span>
                {isHost && !isYours && kind !== 'open' && <FreeSeat live={live} match={match} holder={holder} />}
              </li>
            )
          })}
        </ul>
        {!isGuest && hasOpenSeat && invite && (
          <CopyField label="Send this invite link to a friend" value={invite.url} />
        )}
        {!isGuest && awaited.length > 0 && (
          <p>
            Waiting for <bdi>{listed(awaited)}</bdi> to accept.
          </p>
        )}
        {isHost && <HostControls live={live} match={match} />}
        {isWatcher && !isHost && <p>This link is for watching. The cards appear here once the match starts.</p>}
        {isGuest &&
          (you || hasOpenSeat ? <JoinForm live={live} match={match} /> : <p>{why}, but you can watch from here.</p>)}
      </section>
    </>
  )
}
