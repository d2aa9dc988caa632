import type { Profile, Settings } from '../match/state.ts'
import type { MatchStatus } from '../protocol/matches.ts'
import type { TournamentFormat, TournamentSummary } from '../protocol/tournaments.ts'

// Everything in this file is stored as JSON, so a change to it needs a migration. Times are in milliseconds.

/** A request for a tournament that has passed every check. */
export interface Plan {
  title: string
  format: TournamentFormat
  /** Null for as many as suit the players. */
  rounds: number | null
  roundSeconds: number | null
  startsAt: number | null
  rulesVersion: number
  /** Those of each of its matches. */
  settings: Settings
}

export type Withdrawal = 'left' | 'account-gone' | 'by-organiser' | 'absent'

export interface Member {
  profile: Profile
  withdrawn: Withdrawal | null
}

export interface PairingState {
  /** By seat. A bye has only one, and no match. */
  players: string[]
  match: string | null
  /** It is `waiting` until its match is known to exist, and `cancelled` if that was lost before it had a result. */
  status: MatchStatus
  winner: string | null
}

export interface TournamentState extends Plan {
  id: string
  status: MatchStatus
  cancelReason: TournamentSummary['cancelReason']
  createdAt: number
  organiser: Profile
  inviteCode: string
  /** Orders players who have the same points. It is secret, so nobody can choose their first opponent. */
  seed: string
  roundsCutFrom: number | null
  /** When the next round stops waiting. Outages up to `creditedThrough` have been made up for. */
  roundClock: { endsAt: number; creditedThrough: number } | null
  /** The last few players who left, so that a repeated request to leave still succeeds. */
  leavers: string[]
  /** Those whom the organiser took out before the start. */
  barred: string[]
  members: Member[]
  /** By round. A change leaves the rounds that it does not touch the same objects, and they are not stored again. */
  pairings: PairingState[][]
}

export function memberOf({ members }: TournamentState, player: string | null): Member | null {
  return members.find(({ profile }) => profile.id === player) ?? null
}

export function hasPart(tournament: TournamentState, player: string | null): boolean {
  return player === tournament.organiser.id || memberOf(tournament, player) !== null
}

export function isGone({ deleted, suspended }: Profile): boolean {
  return deleted || suspended
}
