import type { Needs } from '../protocol/lists.ts'
import type { Match, MatchSummary } from '../protocol/matches.ts'
import { isFilled } from './seats.ts'

/** What a match waits for from the player in this seat. */
export function needsOf({
  summary,
  seat,
  yourTurn,
}: {
  summary: MatchSummary
  seat: number
  yourTurn: boolean
}): Needs {
  if (yourTurn) return 'move'
  if (summary.status !== 'waiting') return null
  if (summary.seats[seat]?.kind === 'reserved') return 'accept'
  return seat === summary.host && !summary.organiser && summary.seats.every(isFilled) ? 'start' : null
}

/** The same, for whoever a match is shown to. */
export function needsOfViewer(match: Match): Needs {
  const { you } = match
  return you && needsOf({ summary: match, seat: you.seat, yourTurn: you.legalMoves.length > 0 })
}
