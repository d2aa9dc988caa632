// All that the engine reads of a match that it is shown.

import type { Knowledge, SeenEvent } from '../games/expert.ts'
import type { CoreMatchEvent } from '../protocol/events.ts'
import type { Match } from '../protocol/matches.ts'
import { copyOf } from './copy.ts'
import { invalid, RuleError } from './rule-error.ts'

/** An event of any list of games. The engine reads only those that every game has. */
export type AnyEvent = { seq: number; type: string }

const READ_TYPES = ['stock.reshuffled', 'move.made', 'cards.drawn']
const isRead = (event: AnyEvent): event is CoreMatchEvent => READ_TYPES.includes(event.type)

function seenEventOf({ type, seat, data }: CoreMatchEvent): SeenEvent[] {
  if (type === 'stock.reshuffled') return [{ type: 'reshuffle' }]
  if (seat === null) return []
  if (type === 'move.made') return [{ type: 'move', seat, move: data.move }]
  return type === 'cards.drawn' ? [{ type: 'draw', seat, cards: data.cards }] : []
}

/** This deal's events, up to the moment of the view. With the latest ones missing, they would contradict it. */
function historyOf({ lastEvent }: Match, events: Iterable<AnyEvent>): SeenEvent[] {
  const past = [...events].filter(({ seq }) => seq <= lastEvent)
  if (past.some(({ seq }, index) => seq !== lastEvent - past.length + 1 + index))
    throw invalid(`The events must run without a gap up to the match’s lastEvent, ${lastEvent}.`)
  return past
    .slice(past.findLastIndex(({ type }) => type === 'deal.started') + 1)
    .filter(isRead)
    .flatMap(seenEventOf)
}

export function knowledgeIn(match: Match, events: Iterable<AnyEvent>): Required<Knowledge> {
  const { you, table, turn, options } = match
  if (!you) throw invalid('That is not a match as a seat sees it: it has no `you`.')
  if (!table || !turn) throw new RuleError({ code: 'match-not-active', detail: 'The match is not in play.' })
  const view = { seat: you.seat, options, table, hand: you.hand, privateView: you.privateView }
  return copyOf({ view, turnNumber: turn.number, turnSeat: turn.seat, history: historyOf(match, events) })
}
