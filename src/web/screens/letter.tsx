import type { ComponentChildren, JSX } from 'preact'
import type { MatchSummary } from '../../client/index.ts'
import { PlayingCard } from '../boards/playing-card.tsx'
import { setupOf } from '../boards/setup.ts'
import { games } from '../shell/games.ts'
import { useStore } from '../shell/store.ts'
import { listed, namesOf, plural } from '../shell/words.ts'

export function countSeats({ seats }: MatchSummary, kind: 'open' | 'reserved'): number {
  return seats.filter((seat) => seat.kind === kind).length
}

/** Who has yet to take a seat: those who are invited, by name, and then how many others. */
export function awaitedBy(match: MatchSummary): string[] {
  const invited = namesOf(match.seats).filter((_, seat) => match.seats[seat]?.kind === 'reserved')
  const open = countSeats(match, 'open')
  return open > 0 ? [...invited, plural(open, 'player')] : invited
}

/** Several bots are counted, since their names are much alike. */
function companyAt({ seats }: MatchSummary, own?: number): string[] {
  const others = seats.filter(({ seat }) => seat !== own)
  const people = others.flatMap(({ kind, name }) => (kind !== 'bot' && name) || [])
  const bots = others.flatMap(({ kind, name }) => (kind === 'bot' && name) || [])
  return [...people, ...(bots.length > 1 ? [plural(bots.length, 'bot')] : bots)]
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
  const others = companyAt(match, seat)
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
