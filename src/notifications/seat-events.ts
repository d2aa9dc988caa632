import type { EventType, MatchEvent } from '../protocol/events.ts'
import type { MatchSummary } from '../protocol/matches.ts'
import type { Notice } from './notices.ts'

/** An event as anyone may be told of it: with no hidden card. */
export interface NotifiedEvent {
  event: MatchEvent
  /** For the start of a turn: what was done in the turn before, as a sentence. */
  recap: string | null
}

/** A match as it now stands, and the seat that is told of it. */
export interface SeatInMatch {
  seat: number
  summary: MatchSummary
  gameName: string
  /** How long the match is, in its game's words, if it has any. */
  gameLength: string | null
}

/** What one seat's endpoints may be told of a change to a match. */
export interface SeatEvents extends SeatInMatch {
  events: NotifiedEvent[]
  /** What a person would want to know of it. Only a player's own endpoints get any. */
  notices: Notice[]
}

export function matchesFilter(filter: string, type: EventType): boolean {
  return filter.endsWith('*') ? type.startsWith(filter.slice(0, -1)) : filter === type
}

/** Whether a player's webhook, which follows many matches, can take events of this type or family. */
export function suitsPlayerWebhook(filter: string): boolean {
  return /^(\*$|(match|seat|message|rematch|turn)\.)/.test(filter)
}

export function suitsOrganiser(filter: string): boolean {
  return /^(\*$|(match|seat|turn)\.)/.test(filter)
}

/** The number of the turn that an event is about. */
export function turnOf({ type, data }: MatchEvent): number | undefined {
  return type.startsWith('turn.') && 'number' in data ? data.number : undefined
}

/** The player who wrote a message. */
export function writerOf({ type, seat }: MatchEvent, { seats }: MatchSummary): string | undefined {
  return (type === 'message.posted' && seat !== null && seats[seat]?.player) || undefined
}
