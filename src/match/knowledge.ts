import type { Knowledge, SeenEvent } from '../games/expert.ts'
import type { Game } from '../games/game.ts'
import { isOwnEvent, visibleData } from './event-view.ts'
import { type MatchState, positionOf, type RawEvent } from './state.ts'
import { viewOfSeat } from './turns.ts'

function seenEventOf(game: Game, match: MatchState, raw: RawEvent, viewer: number): SeenEvent[] {
  if (isOwnEvent(game, raw)) return []
  const { type, data } = visibleData(game, match, raw, viewer)
  if (type === 'stock.reshuffled') return [{ type: 'reshuffle' }]
  if (!('seat' in raw)) return []
  if (type === 'move.made') return [{ type: 'move', seat: raw.seat, move: data.move }]
  return type === 'cards.drawn' ? [{ type: 'draw', seat: raw.seat, cards: data.cards }] : []
}

/** What a bot may know: the same view and the same events that a player in its seat would be given. */
export function knowledgeOf(game: Game, match: MatchState, seat: number, thisDeal: RawEvent[]): Knowledge {
  const history = thisDeal.flatMap((raw) => seenEventOf(game, match, raw, seat))
  return { view: viewOfSeat(game, match, seat), turnNumber: game.turn(positionOf(match)).number, history }
}
