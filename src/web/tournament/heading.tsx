import type { JSX } from 'preact'
import type { Tournament } from '../../client/index.ts'
import { setupOf } from '../boards/setup.ts'
import { Fan } from '../screens/fan.tsx'
import { MatchLength } from '../screens/match-length.tsx'
import { describePace } from '../shell/clock-words.ts'
import { games } from '../shell/games.ts'
import { PlayerName } from '../shell/player-name.tsx'
import { useStore } from '../shell/store.ts'
import { isolate, listed, plural } from '../shell/words.ts'
import { describeStage, FORMATS } from './words.ts'

const MOST_WINNERS_NAMED = 3

const CANCELLED = {
  'called-off': 'Its organiser cancelled it.',
  expired: 'It was cancelled, since it had not started after 30 days.',
  'too-few-players': 'It was cancelled, since fewer than two had joined by its start.',
  'organiser-gone': 'It was cancelled, since its organiser is gone.',
}

function describeState(tournament: Tournament): string {
  const { status, cancelReason, standings } = tournament
  if (cancelReason) return CANCELLED[cancelReason]
  if (status !== 'finished') return describeStage(tournament)
  const winners = standings.filter(({ rank }) => rank === 1).map(({ name }) => isolate(name))
  const who = winners.length > MOST_WINNERS_NAMED ? plural(winners.length, 'player') : listed(winners)
  return `${who} ${winners.length === 1 ? 'won' : 'shared first place'}.`
}

/** All that someone should know before they join. */
export function Heading({ tournament }: { tournament: Tournament }): JSX.Element {
  const { title, game, format, status, organiser, rounds, roundsCutFrom, clock, rated } = tournament
  const name = useStore(games).find(({ id }) => id === game)?.name ?? 'Cards'
  const length = format === 'swiss' && rounds !== null && ` of ${plural(rounds, 'round')}`
  return (
    <header class="felt invitation tournament-heading">
      {status === 'waiting' && <Fan cards={setupOf(game).emblem} />}
      <h1>
        <bdi>{title}</bdi>
      </h1>
      <p>
        {name}: a {format === 'swiss' ? 'Swiss tournament' : FORMATS[format].toLowerCase()}
        {length}, organised by <PlayerName {...organiser} />.{' '}
        {roundsCutFrom !== null && `There were too few players for ${roundsCutFrom} rounds. `}
        {status === 'waiting' && <MatchLength of={tournament} subject="Each match" />} {describePace(clock)}{' '}
        {rated && 'Rated.'}
      </p>
      <strong role="status">{describeState(tournament)}</strong>
    </header>
  )
}
