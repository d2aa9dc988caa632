import type { Game } from '../games/game.ts'
import type { NewMatch } from './create.ts'
import { type Change, change, unchanged } from './draft.ts'
import { putOut } from './ending.ts'
import { type MatchState, seatOf, type TournamentPlace } from './state.ts'

/** What a tournament wants of one of its matches. Following them twice does no harm. */
export interface Orders {
  tournament: TournamentPlace
  /** Null once the match is known to have been made, so that one which has been deleted is not made again. */
  founding: NewMatch | null
  /** Players who must resign. */
  withdrawn: string[]
}

/** What a match tells its tournament. */
export interface MatchReport {
  status: 'active' | 'finished'
  /** Null for a draw, and until the match has finished. */
  winner: number | null
  /** The seat that lost on time without making a move. */
  absent: number | null
}

export function followOrders(game: Game, match: MatchState, { tournament, withdrawn }: Orders, now: number): Change {
  const isNewer = tournament.revision > (match.tournament?.revision ?? Infinity)
  const seats = match.status === 'active' ? withdrawn.map((player) => seatOf(match, player)) : []
  const resigning = seats.find((seat) => seat !== null) ?? null
  if (!isNewer && resigning === null) return unchanged(match)
  return change(match, now, (draft) => {
    if (isNewer) draft.match.tournament = tournament
    if (resigning !== null) putOut(game, draft, resigning, 'resigned')
  })
}

export function reportOf({ result, seats }: MatchState): MatchReport {
  const absent = seats.findIndex(({ out, lastMoved }) => out?.reason === 'timeout' && lastMoved === 0)
  return {
    status: result ? 'finished' : 'active',
    winner: result?.winners.length === 1 ? (result.winners[0] ?? null) : null,
    absent: absent < 0 ? null : absent,
  }
}
