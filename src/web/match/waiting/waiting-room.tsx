import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import { PlayingCard } from '../../boards/playing-card.tsx'
import { Repute } from '../../ratings/repute.tsx'
import { MatchLength } from '../../screens/match-length.tsx'
import { CopyField } from '../../shell/copy-field.tsx'
import { notifyFailure } from '../../shell/notices.tsx'
import { PlayerName } from '../../shell/player-name.tsx'
import { useStore } from '../../shell/store.ts'
import { listed } from '../../shell/words.ts'
import { describeClock } from '../rules.tsx'
import { Named, slotsOf } from '../sentence.tsx'
import { linkTo } from '../use-invite.ts'
import { hostOf, type RoomProps, useIsHost } from './host.ts'
import { FreeSeat, HostControls } from './host-controls.tsx'
import { JoinForm } from './join-form.tsx'
import { lostLastSeat } from './last-seat.ts'
import { Search } from './search.tsx'

const SEAT_NOTES = { open: 'waiting for a player', reserved: 'invited', player: 'seated', bot: 'a bot' }

export function WaitingRoom({ live, match, gameName }: RoomProps & { gameName: string }): JSX.Element {
  const { id, seats, you, title, invite, organiser, declinedBy } = match
  const host = hostOf(match)
  const isHost = useIsHost(match)
  const isSeated = you !== null && seats[you.seat]?.kind === 'player'
  const isWatcher = !you && live.invite?.startsWith('watch-')
  const isGuest = !isSeated && !isHost && !isWatcher
  const hasOpenSeat = seats.some(({ kind }) => kind === 'open')
  const awaited = slotsOf(match).filter((_, seat) => seats[seat]?.kind === 'reserved')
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
              <PlayerName player={host.player} name={host.name ?? ''} /> invites you to{' '}
              {match.rematchOf && 'a rematch of '}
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
              Organised by <PlayerName {...organiser} />.{' '}
            </>
          )}
          <MatchLength of={match} /> {describeClock(match)}
        </p>
        {match.practice && <strong>The host has fixed the deal, for practice. It counts in nobody’s record.</strong>}
        {match.rated && <strong>This match is rated. Once it is dealt, it counts, even if you resign.</strong>}
      </section>
      {match.matchmade && isHost ? (
        <Search live={live} match={match} />
      ) : (
        <section class="panel stack" aria-label="Seats">
          <ul class="plain-list seat-list">
            {seats.map((holder) => {
              const { seat, kind, name, player, botAccount } = holder
              const isYours = seat === you?.seat
              return (
                <li key={seat} class={kind}>
                  <PlayerName player={isYours ? null : player} name={name ?? 'Open seat'} />{' '}
                  <span class="muted">
                    {isYours ? 'you' : SEAT_NOTES[kind]}
                    {botAccount && ', a bot account'}
                    {player && !isYours && <Repute player={player} game={match.game} />}
                  </span>
                  {isHost && !isYours && kind !== 'open' && <FreeSeat live={live} match={match} holder={holder} />}
                </li>
              )
            })}
          </ul>
          {isHost && declinedBy && hasOpenSeat && (
            <p role="status">
              <PlayerName {...declinedBy} /> declined their seat.
            </p>
          )}
          {!isGuest && hasOpenSeat && invite && (
            <CopyField label="Send this invite link to a friend" value={linkTo(match, invite)} />
          )}
          {!isGuest && awaited.length > 0 && (
            <p>
              <Named match={match} text={`Waiting for ${listed(awaited)} to accept.`} />
            </p>
          )}
          {isHost && <HostControls live={live} match={match} />}
          {isWatcher && !isHost && <p>This link is for watching. The cards appear here once the match starts.</p>}
          {isGuest &&
            (you || hasOpenSeat ? <JoinForm live={live} match={match} /> : <p>{why}, but you can watch from here.</p>)}
        </section>
      )}
    </>
  )
}
