import type { TurnCounts } from '../match/state.ts'
import type { NotifiedEvent } from '../notifications/seat-events.ts'
import type { TournamentFacts } from '../notifications/tournament-notices.ts'
import type { MatchSummary } from '../protocol/matches.ts'
import type { OwnTournament } from '../protocol/tournaments.ts'

/** What a match tells a list that follows it. A list keeps the highest revision, so repeats and disorder do no harm. */
export interface Update<Entry> {
  match: string
  revision: number
  /** Null once the match no longer belongs in the list. */
  entry: Entry | null
}

export interface InboxEntry {
  summary: MatchSummary
  seat: number
  yourTurn: boolean
  lastMessage: number | null
  readThrough: number
  turns: TurnCounts
}

/** The events that a player's own endpoints may want, from wherever the last answered update stopped. */
export interface RecentEvents {
  /** The last event that was considered. */
  through: number
  events: NotifiedEvent[]
  /** The start of the present turn, if its player has taken it back from the server. */
  lateCall: NotifiedEvent | null
  /** The event by which the host freed a seat that the player had taken, and the match that they have thus left. */
  freed?: { seq: number; seat: number; summary: MatchSummary }
  /** Those whose chat the player no longer hears. */
  unheard?: string[]
}

export interface InboxUpdate extends Update<InboxEntry> {
  recent: RecentEvents
}

export interface OrganiserUpdate extends Update<MatchSummary> {
  recent: RecentEvents
}

/** What a tournament tells a player. */
export interface TournamentUpdate extends TournamentFacts {
  id: string
  revision: number
  /** Null once they have no part in it. */
  entry: OwnTournament | null
}
