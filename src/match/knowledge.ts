import type { Knowledge, SeenEvent } from '../games/expert.ts'
import { isOwnEvent, visibleData } from './event-view.ts'
import { gameOf, type MatchState, positionOf, type RawEvent } from './state.ts'
import { viewOfSeat } from './turns.ts'

function seenEventOf(match: MatchState, raw: RawEvent, viewer: number): SeenEvent[] {
  if (isOwnEvent(match, raw)) return []
  const { type, data } = visibleData(match, raw, viewer)
  if (type === 'stock.reshuffled') return [{ type: 'reshuffle' }]
  if (!('seat' in raw)) return []
  if (type === 'move.made') return [{ type: 'move', seat: raw.seat, move: data.move }]
  return type === 'cards.drawn' ? [{ type: 'draw', seat: raw.seat, cards: data.cards }] : []
}

/** What a bot may know: the same view and the same events that a player in its seat would be given. */
export function knowledgeOf(match: MatchState, seat: number, thisDeal: RawEvent[]): Knowledge {
  const history = thisDeal.flatMap((raw) => seenEventOf(match, raw, seat))
  return { view: viewOfSeat(match, seat), turnNumber: gameOf(match).turn(positionOf(match)).number, history }
}
