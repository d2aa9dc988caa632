import type { MatchSummary } from '../../protocol/matches.ts'

/** Sorts as text by age, across the lobbies of all games, and serves as the cursor. */
export function lobbyPlace({ createdAt, id }: MatchSummary): string {
  return String(Date.parse(createdAt)).padStart(15, '0') + id
}
