import type { ComponentChildren, JSX } from 'preact'
import { useId } from 'preact/hooks'
import { type MatchSummary, titleOf } from '../../client/index.ts'
import { PlayingCard } from '../boards/playing-card.tsx'
import { setupOf } from '../boards/setup.ts'
import { Repute } from '../ratings/repute.tsx'
import { describePace } from '../shell/clock-words.ts'
import { games } from '../shell/games.ts'
import { PlayerName } from '../shell/player-name.tsx'
import { useStore } from '../shell/store.ts'
import { describeCancelled, plural } from '../shell/words.ts'
import { MatchLength } from './match-length.tsx'

/** Such as " with Ada, Bo and 2 bots". Several bots are counted, since their names are much alike. */
function Company({ match: { seats, game, status }, own }: { match: MatchSummary; own?: number }): JSX.Element {
  const others = seats.flatMap(({ name, ...rest }) => (name && rest.seat !== own ? { ...rest, name } : []))
  const bots = others.filter(({ kind }) => kind === 'bot')
  const people = others.filter(({ kind }) => kind !== 'bot')
  const shown = [...people, ...(bots.length > 1 ? [{ player: null, name: plural(bots.length, 'bot') }] : bots)]
  const before = (index: number): string => (index === 0 ? ' with ' : index < shown.length - 1 ? ', ' : ' and ')
  return (
    <>
      {shown.map(({ player, name }, index) => [
        before(index),
        <PlayerName key={index} player={player} name={name} />,
        player && status === 'waiting' && <Repute key={player} player={player} game={game} />,
      ])}
    </>
  )
}

/** Why the match was cancelled. The name of whoever declined it leads to their page. */
export function Cancellation({ match }: { match: MatchSummary }): JSX.Element {
  const { declinedBy } = match
  const [before, after] = describeCancelled({ ...match, declinedBy: declinedBy && { name: '\0' } }).split('\0')
  return (
    <>
      {before}
      {declinedBy && after && <PlayerName {...declinedBy} />}
      {after}
    </>
  )
}

/** What someone should know before they take a seat. */
export function Terms({ match }: { match: MatchSummary }): JSX.Element {
  const { clock, practice, rated } = match
  return (
    <span class="muted terms">
      <MatchLength of={match} /> {describePace(clock)} {rated && <b>Rated.</b>}
      {practice && <b>The host has fixed the deal, for practice.</b>}
    </span>
  )
}

interface LetterProps {
  match: MatchSummary
  seat?: number
  urgent?: boolean
  children: ComponentChildren
}

/** A match in a list, drawn as an envelope. All of it opens the match, but for the names, which lead to their players. */
export function Letter({ match, seat, urgent, children }: LetterProps): JSX.Element {
  const id = useId()
  const game = useStore(games).find(({ id }) => id === match.game)?.name ?? 'Cards'
  const company = (
    <>
      <a class="opener" href={`/m/${match.id}`} aria-labelledby={id}>
        {game}
      </a>
      <Company match={match} own={seat} />
    </>
  )
  const title = titleOf(match)
  const round = match.tournament && `Tournament, round ${match.tournament.round}: `
  const [stamp] = setupOf(match.game).emblem
  return (
    <li class={urgent ? 'letter urgent' : 'letter'}>
      <span id={id} class="grow">
        <strong>{title ? <bdi>{title}</bdi> : company}</strong>{' '}
        {title && (
          <span class="muted">
            {round}
            {company}
          </span>
        )}{' '}
        <span>{children}</span>
      </span>
      <span class="stamp" aria-hidden="true">
        {stamp && <PlayingCard card={stamp} />}
      </span>
    </li>
  )
}
