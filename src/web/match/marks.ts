import type { Match, MatchEvent } from '../../client/index.ts'
import type { GameBoard, Scene } from '../boards/board.ts'
import { type Marks, marking } from '../boards/marks.ts'
import { sinceLastTurn } from './news.tsx'

/** The piles that others have changed since the viewer's last move, and the cards that the viewer has drawn. */
export function marksOf(board: GameBoard, scene: Scene, match: Match, events: MatchEvent[]): Marks {
  const news = sinceLastTurn(match, events)
  const dealt = news.findLastIndex(({ type }) => type === 'deal.started')
  const thisDeal = news.slice(dealt + 1)
  // A spectator has no last move, so for them only the latest player's moves are new.
  const lastMover = thisDeal.findLast(({ type }) => type === 'move.made')?.seat
  const start = match.you
    ? 0
    : thisDeal.findLastIndex(({ type, seat }) => type === 'move.made' && seat !== lastMover) + 1
  const changed = thisDeal
    .slice(start)
    .flatMap((event) => (event.type === 'move.made' ? board.changedBy(event.data.move) : []))
  // After a deal, the first draw is the hand itself.
  const draws = thisDeal.filter((event) => event.type === 'cards.drawn').slice(dealt < 0 ? 0 : 1)
  const hand = scene.hands[scene.viewer ?? -1] ?? []
  const drawn = hand.filter((card) => draws.some(({ data }) => data.cards?.includes(card)))
  return {
    ...marking(
      changed.filter((spot) => !hand.some((card) => card === spot)),
      'changed',
    ),
    ...marking(drawn, 'drawn'),
  }
}
