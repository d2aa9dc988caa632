import { isoTime, isoTimeOrNull } from '../protocol/durations.ts'
import type { MatchEvent } from '../protocol/events.ts'
import { namesOf } from '../protocol/wording.ts'
import { type EventFacts, sentenceFor } from './event-text.ts'
import { gameOf, type Happening, isOver, type LoggedEvent, type MatchState } from './state.ts'

/** A seat's number, someone with no seat, or a seat's webhook, which gets the chat but no seat's cards. */
export type Audience = number | 'spectator' | 'webhook'

/** An event's data, less what this audience may not know. */
export function factsOf(match: MatchState, happening: Happening, audience: Audience): EventFacts {
  switch (happening.type) {
    case 'seat.joined':
    case 'seat.left':
    case 'match.started':
    case 'match.cancelled':
      return { type: happening.type, data: {} }
    case 'seat.out':
      return { type: happening.type, data: { reason: happening.reason } }
    case 'match.finished':
      return { type: happening.type, data: { result: happening.result } }
    case 'turn.started':
    case 'turn.reminder':
    case 'turn.rescheduled':
    case 'turn.expired':
      return { type: happening.type, data: { number: happening.number, deadline: isoTimeOrNull(happening.deadline) } }
    case 'move.made': {
      const { move, by, seat } = happening
      // A forced move shows that the hand had nothing to play.
      const disguised = by === 'forced' && audience !== seat && !isOver(match)
      return {
        type: happening.type,
        data: { move, notation: gameOf(match).formatMove(move), by: disguised ? 'player' : by },
      }
    }
    case 'cards.drawn': {
      const { cards, faceUp, seat } = happening
      return { type: happening.type, data: { count: cards.length, cards: faceUp || audience === seat ? cards : null } }
    }
    case 'deal.started':
      return { type: happening.type, data: { deal: happening.deal, table: happening.table } }
    case 'deal.ended': {
      const { type, ...data } = happening
      return { type, data }
    }
    case 'chips.paid':
      return { type: happening.type, data: { chips: happening.chips } }
    case 'stock.reshuffled':
      return { type: happening.type, data: { count: happening.count } }
    case 'message.posted':
      return { type: happening.type, data: { text: audience === 'spectator' ? null : happening.text } }
    case 'rematch.offered':
      return { type: happening.type, data: { match: happening.match } }
  }
}

/** The one door by which an event reaches anyone. Its sentence is made from the data that is left. */
export function viewEvent(
  match: MatchState,
  { seq, version, at, happening }: LoggedEvent,
  audience: Audience,
): MatchEvent {
  const seat = 'seat' in happening ? happening.seat : null
  const names = namesOf(match.seats)
  const stillSeated = seat !== null && (!('player' in happening) || happening.player === match.seats[seat]?.player)
  const actor = (stillSeated && happening.type !== 'seat.left' && names[seat]) || 'A player'
  const facts = factsOf(match, happening, audience)
  const text = sentenceFor(facts, { game: gameOf(match), names, actor, seat })
  return { seq, version, at: isoTime(at), ...facts, seat, text }
}

/** For the start of a turn, a sentence on the turn before. It is made from moves, which everyone saw. */
export function recapOf(match: MatchState, { happening }: LoggedEvent): string | null {
  const recap = happening.type === 'turn.started' ? happening.after : undefined
  return recap ? `${namesOf(match.seats)[recap.seat]} ${recap.did}.` : null
}
