import type { ComponentChildren, JSX } from 'preact'
import type { Match, Seat } from '../../client/index.ts'
import { isAway } from '../boards/seats.tsx'
import { Failure, useAction } from '../shell/action.tsx'
import { session } from '../shell/session.ts'
import { useStore } from '../shell/store.ts'
import { duration, localTime, plural } from '../shell/words.ts'
import { TournamentLink } from '../tournament/tournament-link.tsx'
import type { MatchProps } from './live-match.ts'
import { dealEnds, sinceLastTurn } from './news.tsx'
import { MoveList, SeatName, Sentence } from './sentence.tsx'
import type { Turn } from './turn/use-turn.ts'
import { useIsHost } from './waiting/host.ts'
import { lostLastSeat } from './waiting/last-seat.ts'

interface NoteProps {
  /** Whether it is something that the player could lose by. */
  urgent?: boolean
  button?: JSX.Element | false
  children: ComponentChildren
}

export function Note({ urgent, button, children }: NoteProps): JSX.Element {
  return (
    <div class={urgent ? 'table-note urgent' : 'table-note'}>
      <p class="grow">{children}</p>
      {button}
    </div>
  )
}

function Missed({ match: { clock }, holder }: { match: Match; holder: Seat }): JSX.Element {
  const left = clock.maxTimeouts - holder.timeouts
  return (
    <Note urgent>
      You missed your last {holder.timeouts === 1 ? 'turn' : plural(holder.timeouts, 'turn')}, so a bot played for you.
      Miss {left === 1 ? 'one more' : `${left} more in a row`}, and you are out.
    </Note>
  )
}

function Autopilot({ live, match }: MatchProps): JSX.Element {
  const action = useAction()
  const stop = action.handle(async () => live.show(await live.client.matches.updateSeat(match.id, { autopilot: null })))
  return (
    <>
      <Note
        urgent
        button={
          <button type="button" onClick={stop}>
            Take over
          </button>
        }
      >
        Autopilot is on: the {match.you?.autopilot} bot plays your turns.
      </Note>
      <Failure of={action} />
    </>
  )
}

/** What the clock will do about a vacation, if that is less than its player may expect. */
function shortfall({ clock, turn }: Match, seat: number, until: string): string | null {
  if (clock.turnSeconds === null) return null
  if (clock.vacationSeconds === 0) return 'This match allows no vacation, so the clock runs on.'
  const allowance = clock.vacationSeconds * 1000
  // The allowance may be partly spent, which shows only in a deadline.
  const deadline = turn?.seat === seat ? turn.deadline : null
  const isDueFirst = deadline !== null && Date.parse(deadline) < Date.parse(until)
  if (!isDueFirst && Date.parse(until) - Date.now() <= allowance) return null
  const due = isDueFirst ? `, so this turn is still due ${localTime(deadline)}` : ''
  return `That is longer than this match allows: it stops the clock for ${duration(allowance)} in all${due}.`
}

function Away({ match, holder: { seat, awayUntil } }: { match: Match; holder: Seat }): JSX.Element | null {
  if (!awayUntil) return null
  const isYou = seat === match.you?.seat
  const warning = shortfall(match, seat, awayUntil)
  return (
    <Note urgent={isYou && warning !== null}>
      <SeatName match={match} seat={seat} /> {isYou ? 'are' : 'is'} away until {localTime(awayUntil)}. {warning}
    </Note>
  )
}

function Watching({ match }: MatchProps): JSX.Element {
  const { token } = useStore(session)
  const isOrganiser = useIsHost(match)
  const isTooLate = useStore(lostLastSeat) === match.id
  if (isOrganiser)
    return (
      <Note>
        You organise this match, and have no seat at it. <a href="/organised">All that you organise</a>
      </Note>
    )
  if (match.tournament)
    return (
      <Note>
        <TournamentLink {...match.tournament} /> You are watching.
      </Note>
    )
  const why = match.turn ? 'Every seat is taken and play has begun' : 'This match is already over'
  return (
    <Note>
      {isTooLate ? 'The last seat went just before you could take it' : why}, so you are only watching.{' '}
      <a href="/new">Start a match of your own</a>
      {!token && (
        <>
          , or <a href="/sign-in">sign in</a> if you have a seat here
        </>
      )}
      .
    </Note>
  )
}

function DealNews({ match, events }: MatchProps): JSX.Element | null {
  const news = sinceLastTurn(match, events)
  const ended = dealEnds(match, events).findLast((event) => news.includes(event))
  const began = news.findLast(({ type }) => type === 'deal.started')
  if (!ended || !began) return null
  return (
    <Note>
      <Sentence event={ended} match={match} events={events} /> <Sentence event={began} match={match} events={events} />
    </Note>
  )
}

/** What someone must know before they look at the board. */
export function Notes({ lost, ...props }: MatchProps & Pick<Turn, 'lost'>): JSX.Element {
  const { match } = props
  const { you, seats, turn } = match
  const holder = you && turn ? seats[you.seat] : undefined
  return (
    <div class="table-notes" role="status">
      {!you && <Watching {...props} />}
      {lost && (
        <Note
          urgent
          button={
            <button type="button" onClick={lost.dismiss}>
              OK
            </button>
          }
        >
          Your moves (<MoveList game={match.game} moves={lost.moves} />) were not sent, because {lost.why}.
        </Note>
      )}
      {holder?.out && (
        <Note urgent>
          {holder.out === 'resigned' ? 'You resigned' : 'You missed too many turns'}, so you are out. A bot plays your
          cards, and you rank below those who stay.
        </Note>
      )}
      {holder && !holder.out && (
        <>
          {you?.autopilot ? <Autopilot {...props} /> : holder.timeouts > 0 && <Missed match={match} holder={holder} />}
          <DealNews {...props} />
        </>
      )}
      {turn && seats.filter(isAway).map((away) => <Away key={away.seat} match={match} holder={away} />)}
    </div>
  )
}
