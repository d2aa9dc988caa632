import type { Knowledge, Sighting } from '../games/insight.ts'
import { factsOf } from './event-view.ts'
import type { Happening, MatchState } from './state.ts'
import { viewOfSeat } from './turns.ts'

function sightingOf(match: MatchState, happening: Happening, viewer: number): Sighting[] {
  const { type, data } = factsOf(match, happening, viewer)
  if (type === 'stock.reshuffled') return [{ type: 'reshuffle' }]
  if (!('seat' in happening)) return []
  if (type === 'move.made') return [{ type: 'move', seat: happening.seat, move: data.move }]
  return type === 'cards.drawn' ? [{ type: 'draw', seat: happening.seat, cards: data.cards }] : []
}

/** What a bot may know: the same view and the same events that a player in its seat would be given. */
export function knowledgeOf(match: MatchState, seat: number, thisDeal: Happening[]): Knowledge {
  const history = thisDeal.flatMap((happening) => sightingOf(match, happening, seat))
  return { view: viewOfSeat(match, seat), turnNumber: match.turn?.number ?? 0, history }
}
