import type { MatchSummary } from '../protocol/matches.ts'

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
}
