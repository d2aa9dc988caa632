import { isoTime, isoTimeOrNull } from '../protocol/durations.ts'
import type { MatchEvent } from '../protocol/events.ts'
import { namesOf } from '../protocol/wording.ts'
import { type EventFacts, sentenceFor } from './event-text.ts'
import { gameOf, isOver, type LoggedEvent, type MatchState, type RawEvent } from './state.ts'

/** A seat's number, someone with no seat, or a seat's webhook, which gets the chat but no seat's cards. */
export type Audience = number | 'spectator' | 'webhook'

/** An event's data, less what this audience may not know. */
export function factsOf(match: MatchState, raw: RawEvent, audience: Audience): EventFacts {
  switch (raw.type) {
    case 'seat.joined':
    case 'seat.left':
    case 'match.started':
    case 'match.cancelled':
      return { type: raw.type, data: {} }
    case 'seat.out':
      return { type: raw.type, data: { reason: raw.reason } }
    case 'match.finished':
      return { type: raw.type, data: { result: raw.result } }
    case 'turn.started':
    case 'turn.reminder':
    case 'turn.rescheduled':
    case 'turn.expired':
      return { type: raw.type, data: { number: raw.number, deadline: isoTimeOrNull(raw.deadline) } }
    case 'move.made': {
      const { move, by, seat } = raw
      // A forced move shows that the hand had nothing to play.
      const disguised = by === 'forced' && audience !== seat && !isOver(match)
      return {
        type: raw.type,
        data: { move, notation: gameOf(match).formatMove(move), by: disguised ? 'player' : by },
      }
    }
    case 'cards.drawn': {
      const { cards, faceUp, seat } = raw
      return { type: raw.type, data: { count: cards.length, cards: faceUp || audience === seat ? cards : null } }
    }
    case 'deal.started':
      return { type: raw.type, data: { deal: raw.deal, table: raw.table } }
    case 'deal.ended': {
      const { type, ...data } = raw
      return { type, data }
    }
    case 'chips.paid':
      return { type: raw.type, data: { chips: raw.chips } }
    case 'stock.reshuffled':
      return { type: raw.type, data: { count: raw.count } }
    case 'message.posted':
      return { type: raw.type, data: { text: audience === 'spectator' ? null : raw.text } }
    case 'rematch.offered':
      return { type: raw.type, data: { match: raw.match } }
  }
}

/** The one door by which an event reaches anyone. Its sentence is made from the data that is left. */
export function viewEvent(match: MatchState, { seq, version, at, raw }: LoggedEvent, audience: Audience): MatchEvent {
  const seat = 'seat' in raw ? raw.seat : null
  const names = namesOf(match.seats)
  const stillSeated = seat !== null && (!('player' in raw) || raw.player === match.seats[seat]?.player)
  const actor = (stillSeated && raw.type !== 'seat.left' && names[seat]) || 'A player'
  const facts = factsOf(match, raw, audience)
  const text = sentenceFor(facts, { game: gameOf(match), names, actor, seat })
  return { seq, version, at: isoTime(at), ...facts, seat, text }
}

/** For the start of a turn, a sentence on the turn before. It is made from moves, which everyone saw. */
export function recapOf(match: MatchState, { raw }: LoggedEvent): string | null {
  const recap = raw.type === 'turn.started' ? raw.after : undefined
  return recap ? `${namesOf(match.seats)[recap.seat]} ${recap.did}.` : null
}
