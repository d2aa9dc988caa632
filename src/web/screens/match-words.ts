// What the lists say of a match.
import type { MatchSummary } from '../../client/index.ts'
import { turnTimeLeft } from '../shell/clock-words.ts'
import { localTime, namesOf, plural } from '../shell/words.ts'

export const namesAt = ({ seats }: MatchSummary): string[] => namesOf(seats)

export function openSeats({ seats }: MatchSummary): number {
  return seats.filter(({ kind }) => kind === 'open').length
}

/** Who has yet to take a seat: those who are invited, by name, and then how many others. */
export function awaitedBy(match: MatchSummary): string[] {
  const invited = namesAt(match).filter((_, seat) => match.seats[seat]?.kind === 'reserved')
  const open = openSeats(match)
  return open > 0 ? [...invited, plural(open, 'player')] : invited
}

/** Such as "Ada to move · 5 hours left". `own` is the reader's seat. */
export function describeTurn(
  match: MatchSummary,
  turn: NonNullable<MatchSummary['turn']>,
  now: number,
  own?: number,
): string {
  const { seat } = turn
  const awayUntil = match.seats[seat]?.awayUntil
  const isAway = seat !== own && awayUntil && Date.parse(awayUntil) > now
  return [
    seat === own ? 'Your move' : `${namesAt(match)[seat]} to move`,
    isAway && `away until ${localTime(awayUntil)}`,
    turnTimeLeft({ seats: match.seats, turn }, now),
  ]
    .filter(Boolean)
    .join(' · ')
}
