import { accept, notFound, type Outcome, type Refusal, refuse } from '../protocol/refusal.ts'
import { sameSecret } from '../protocol/secrets.ts'
import { type MatchState, seatOf } from './state.ts'

export interface Visitor {
  player: string | null
  invite: string | null
}

export interface Access {
  match: MatchState
  seat: number | null
}

export interface Seated extends Access {
  seat: number
}

/** A private match that the visitor may not see is refused just as one that does not exist. */
export function accessOf(match: MatchState | null, { player, invite }: Visitor): Outcome<Access> {
  if (!match) return notFound('match')
  const seat = seatOf(match, player)
  const sees =
    seat !== null || match.visibility === 'public' || (invite !== null && sameSecret(invite, match.inviteCode))
  return sees ? accept({ match, seat }) : notFound('match')
}

export function notSeated(): Refusal {
  return refuse('not-seated', 'You have no seat in this match.')
}
