import type { JSX } from 'preact'
import type { Standing, Tournament } from '../../client/index.ts'
import { Panel } from '../screens/fields.tsx'
import { PlayerName } from '../shell/player-name.tsx'
import { session } from '../shell/session.ts'
import { useStore } from '../shell/store.ts'
import { plural } from '../shell/words.ts'
import { useShortened } from './shortened.tsx'

const TIEBREAKS = {
  swiss: 'the sum of your opponents’ points',
  'round-robin': 'the points of those whom you beat, and half of those with whom you drew',
}

/** Before the first round, it only lists the players. */
export function Standings({ tournament: { standings, round, format } }: { tournament: Tournament }): JSX.Element {
  const viewer = useStore(session).player?.id
  const [shown, more] = useShortened(standings, ({ player }) => player === viewer, 'players')
  const who = ({ player, name, withdrawn }: Standing): JSX.Element => (
    <>
      <PlayerName player={player} name={name} /> {player === viewer && <i>you</i>}{' '}
      {withdrawn && <span class="muted">withdrawn</span>}
    </>
  )
  if (round === 0)
    return (
      <Panel title={standings.length > 0 ? plural(standings.length, 'player') : 'No players yet'}>
        <ul class="plain-list ledger">
          {shown.map((standing) => (
            <li key={standing.player}>{who(standing)}</li>
          ))}
        </ul>
        {more}
      </Panel>
    )
  return (
    <Panel title="Standings">
      <table class="ranking">
        <thead>
          <tr>
            <th aria-label="Rank">#</th>
            <th class="who">Player</th>
            <th>Points</th>
            <th>Tiebreak</th>
            <th>Played</th>
          </tr>
        </thead>
        <tbody>
          {shown.map((standing) => (
            <tr key={standing.player} aria-current={standing.player === viewer}>
              <td>{standing.rank}</td>
              <td class="who">{who(standing)}</td>
              <td>
                <b>{standing.points}</b>
              </td>
              <td>{standing.tiebreak}</td>
              <td>{standing.played}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {more}
      <p class="muted">A win or a bye is 2 points, and a draw 1. The tiebreak is {TIEBREAKS[format]}.</p>
    </Panel>
  )
}
