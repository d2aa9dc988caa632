import type { Match, MatchEvent } from '../../client/index.ts'
import { sinceLastTurn } from './news.tsx'

/** What the table marks as new: the others' moves in this deal since the viewer's last, and the viewer's draws. */
export function unseenOf(match: Match, events: MatchEvent[]): MatchEvent[] {
  const news = sinceLastTurn(match, events)
  const dealt = news.findLastIndex(({ type }) => type === 'deal.started')
  const thisDeal = news.slice(dealt + 1)
  const moves = thisDeal.filter(({ type }) => type === 'move.made')
  // A spectator has no last move, so for them only the latest player's moves are new.
  const start = match.you ? 0 : moves.findLastIndex(({ seat }) => seat !== moves.at(-1)?.seat) + 1
  // After a deal, the first draw is the hand itself.
  const draws = thisDeal.filter(({ type }) => type === 'cards.drawn').slice(dealt < 0 ? 0 : 1)
  return [...moves.slice(start), ...draws]
}
