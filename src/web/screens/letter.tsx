import type { ComponentChildren, JSX } from 'preact'
import type { MatchSummary } from '../../client/index.ts'
import { PlayingCard } from '../boards/playing-card.tsx'
import { setupOf } from '../boards/setup.ts'
import { games } from '../shell/games.ts'
import { useStore } from '../shell/store.ts'
import { listed } from '../shell/words.ts'

export function countSeats({ seats }: MatchSummary, kind: 'open' | 'reserved'): number {
  return seats.filter((seat) => seat.kind === kind).length
}

interface LetterProps {
  match: MatchSummary
  seat?: number
  urgent?: boolean
  children: ComponentChildren
}

/** A match in a list, drawn as an envelope. */
export function Letter({ match, seat, urgent, children }: LetterProps): JSX.Element {
  const game = useStore(games).find(({ id }) => id === match.game)?.name ?? 'Cards'
  const others = match.seats.flatMap((other) => (other.seat !== seat && other.name ? [other.name] : []))
  const company = others.length > 0 ? `${game} with ${listed(others)}` : game
  const [stamp] = setupOf(match.game).emblem
  return (
    <li>
      <a class={urgent ? 'letter urgent' : 'letter'} href={`/m/${match.id}`}>
        <span class="grow">
          <strong>{match.title ?? company}</strong> {match.title && <span class="muted">{company}</span>}{' '}
          <span>{children}</span>
        </span>
        <span class="stamp" aria-hidden="true">
          {stamp && <PlayingCard card={stamp} />}
        </span>
      </a>
    </li>
  )
}
