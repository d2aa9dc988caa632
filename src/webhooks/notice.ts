import type { EventType, MatchEvent } from '../protocol/events.ts'
import type { MatchSummary } from '../protocol/matches.ts'

/** An event that webhooks may be told of. */
export interface Bulletin {
  event: MatchEvent
  /** For the start of a turn: what was done in the turn before, as a sentence. */
  recap: string | null
}

/** What one seat's webhooks are told of a change to a match. */
export interface News {
  seat: number
  summary: MatchSummary
  gameName: string
  bulletins: Bulletin[]
}

export function matchesFilter(filter: string, type: EventType): boolean {
  return filter.endsWith('*') ? type.startsWith(filter.slice(0, -1)) : filter === type
}

/** Whether a player's webhook, which follows many matches, can take events of this type or family. */
export function suitsPlayerWebhook(filter: string): boolean {
  return /^(\*$|(match|seat|message|rematch|turn)\.)/.test(filter)
}

/** The number of the turn that an event is about. */
export function turnOf({ data }: MatchEvent): number | null {
  return 'number' in data ? data.number : null
}
