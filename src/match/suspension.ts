import { SUSPENDED_NAME } from '../protocol/names.ts'
import type { MatchState } from './state.ts'

export function isSuspended(match: MatchState, player: string | null): boolean {
  return player !== null && match.suspended.includes(player)
}

export function isAuthorSuspended(match: MatchState): boolean {
  return isSuspended(match, match.author)
}

/** For a name that was noted as its player left, and so does not follow their profile. */
export function shownName(match: MatchState, player: string | null, name: string): string {
  return isSuspended(match, player) ? SUSPENDED_NAME : name
}
