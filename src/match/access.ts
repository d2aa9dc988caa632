import { accept, notFound, type Outcome, type Refusal, refuse } from '../protocol/refusal.ts'
import { digest, sameSecret } from '../protocol/secrets.ts'
import { isOrganiser, type MatchState, seatOf } from './state.ts'

export interface Visitor {
  player: string | null
  invite: string | null
  /** They are let in as themselves, and then shown only what a spectator is. */
  asSpectator?: boolean
}

export interface Access {
  match: MatchState
  seat: number | null
}

export interface Seated extends Access {
  seat: number
}

/** It follows from the invite code, and so changes with it. The invite code cannot be worked back from it. */
export function watchCodeOf({ inviteCode }: MatchState): string {
  return `watch-${digest(`watch ${inviteCode}`)}`
}

function holds({ invite }: Visitor, code: string): boolean {
  return invite !== null && sameSecret(invite, code)
}

/** Whether the visitor sees the match by its watch code alone. */
export function isOnlyWatching(match: MatchState, visitor: Visitor): boolean {
  return match.visibility === 'private' && seatOf(match, visitor.player) === null && holdsWatchCode(match, visitor)
}

function holdsWatchCode(match: MatchState, visitor: Visitor): boolean {
  return visitor.invite !== null && holds(visitor, watchCodeOf(match))
}

/** The seat whose secrets a visitor is shown. */
export function seatShownTo(match: MatchState, { player, asSpectator }: Visitor): number | null {
  return asSpectator ? null : seatOf(match, player)
}

/** A private match that the visitor may not see is refused just as one that does not exist. */
export function accessOf(match: MatchState | null, visitor: Visitor): Outcome<Access> {
  if (!match) return notFound('match')
  const seat = seatOf(match, visitor.player)
  const sees =
    seat !== null ||
    match.visibility === 'public' ||
    isOrganiser(match, visitor.player) ||
    holds(visitor, match.inviteCode) ||
    holdsWatchCode(match, visitor)
  if (sees) return accept({ match, seat: seatShownTo(match, visitor) })
  const wasFreed = visitor.player !== null && match.barred.includes(visitor.player)
  return wasFreed ? refuse('not-found', 'Your seat in this match was freed by its host.') : notFound('match')
}

export function notSeated(): Refusal {
  return refuse('not-seated', 'You have no seat in this match.')
}
