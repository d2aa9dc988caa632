import type { JSX } from 'preact'
import type { Pairing } from '../../client/index.ts'
import { Panel } from '../screens/fields.tsx'
import { PlayerName } from '../shell/player-name.tsx'
import { session } from '../shell/session.ts'
import { useStore } from '../shell/store.ts'
import { localTime } from '../shell/words.ts'
import { useShortened } from './shortened.tsx'
import type { Shown } from './use-tournament.ts'

const STATES = { waiting: 'Being dealt…', active: 'Being played', finished: 'Drawn', cancelled: 'Not played' }

interface RowProps {
  pairing: Pairing
  names: Map<string, string>
  isOwn: boolean
  /** What a link to a match ends in, so that a visitor who came by the tournament's code may watch it. */
  hash: string
}

function Row({ pairing: { players, match, winner, status }, names, isOwn, hash }: RowProps): JSX.Element {
  const [first, second] = players
    .toSorted((a, b) => Number(b === winner) - Number(a === winner))
    .map((player) => <PlayerName key={player} player={player} name={names.get(player) ?? ''} />)
  const [verb, path] = status === 'finished' ? ['Replay', '/replay'] : [isOwn ? 'Play' : 'Watch', '']
  const between = players.map((player) => names.get(player)).join(' and ')
  return (
    <li class="row">
      <span class="grow">
        {first} {second ? (winner ? 'beat' : 'and') : 'has a bye'} {second}{' '}
        {!winner && <span class="muted">{STATES[status]}</span>}
      </span>
      {match && (status === 'active' || status === 'finished') && (
        <a
          class={verb === 'Play' ? 'button primary' : 'button'}
          aria-label={`${verb}: ${between}`}
          href={`/m/${match}${path}${hash}`}
        >
          {verb}
        </a>
      )}
    </li>
  )
}

interface PairingsProps {
  shown: Shown
  invite: string | undefined
  /** The round that was asked for, which may still be on its way. Null follows the latest. */
  wanted: number | null
  onWanted(round: number | null): void
}

export function Pairings({
  shown: { tournament, round, pairings },
  invite,
  wanted,
  onWanted,
}: PairingsProps): JSX.Element {
  const viewer = useStore(session).player?.id ?? ''
  const isOwn = ({ players }: Pairing): boolean => players.includes(viewer)
  const ownFirst = pairings.toSorted((a, b) => Number(isOwn(b)) - Number(isOwn(a)))
  const [rows, more] = useShortened(ownFirst, isOwn, 'pairings')
  const names = new Map(tournament.standings.map(({ player, name }) => [player, name]))
  const { round: latest, roundEndsAt } = tournament
  // Those who are given the invite need no code.
  const hash = invite && !tournament.invite ? `#${invite}` : ''
  return (
    <Panel title={tournament.format === 'swiss' ? `Pairings of round ${round}` : 'Pairings'}>
      {latest > 1 && (
        <nav class="row rounds" aria-label="Rounds">
          {Array.from({ length: latest }, (_, index) => index + 1).map((each) => (
            <button
              key={each}
              type="button"
              class={each === round ? 'primary' : ''}
              aria-label={`Round ${each}`}
              aria-current={each === round}
              aria-busy={each === (wanted ?? latest) && each !== round}
              onClick={() => onWanted(each === latest ? null : each)}
            >
              {each}
            </button>
          ))}
        </nav>
      )}
      {round === latest && roundEndsAt && (
        <p class="muted">The next round starts when these are over, or by {localTime(roundEndsAt)}.</p>
      )}
      <ul class="plain-list ledger">
        {rows.map((pairing) => (
          <Row key={pairing.players.join()} pairing={pairing} names={names} isOwn={isOwn(pairing)} hash={hash} />
        ))}
      </ul>
      {more}
    </Panel>
  )
}
