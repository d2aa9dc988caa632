import type { Visitor } from '../match/access.ts'
import { isOver, type Profile } from '../match/state.ts'
import { LIMITS } from '../protocol/limits.ts'
import { accept, notFound, type Outcome, type Refusal, refuse } from '../protocol/refusal.ts'
import { sameSecret } from '../protocol/secrets.ts'
import { hasPart, isGone, type Member, memberOf, type TournamentState, type Withdrawal } from './state.ts'

const KEPT = { leavers: 10, barred: 1000 }
const MOST_PLAYERS = { 'round-robin': LIMITS.roundRobinPlayers, swiss: LIMITS.swissPlayers }

/** A private tournament that the visitor may not see is refused just as one that does not exist. */
export function accessOf(tournament: TournamentState | null, { player, invite }: Visitor): Outcome<TournamentState> {
  if (!tournament) return notFound('tournament')
  const sees =
    tournament.settings.visibility === 'public' ||
    hasPart(tournament, player) ||
    (invite !== null && sameSecret(invite, tournament.inviteCode))
  if (sees) return accept(tournament)
  return tournament.barred.includes(player ?? '')
    ? refuse('not-found', 'The organiser has taken you out of this tournament.')
    : notFound('tournament')
}

export function notWaiting({ status }: TournamentState): Refusal {
  const state = { waiting: 'is waiting', active: 'has started', finished: 'has finished', cancelled: 'was cancelled' }
  return refuse('match-not-waiting', `The tournament ${state[status]}.`)
}

export function checkOrganiser({ organiser }: TournamentState, player: string | null, deed: string): Refusal | null {
  return player === organiser.id ? null : refuse('not-host', `Only the organiser can ${deed}.`)
}

export function cancel(tournament: TournamentState, cancelReason: TournamentState['cancelReason']): TournamentState {
  return { ...tournament, status: 'cancelled', cancelReason }
}

export function callOff(tournament: TournamentState, player: string | null): Outcome<TournamentState> {
  const refusal = checkOrganiser(tournament, player, 'cancel the tournament')
  if (refusal || tournament.status === 'cancelled') return refusal ?? accept(tournament)
  return tournament.status === 'waiting' ? accept(cancel(tournament, 'called-off')) : notWaiting(tournament)
}

/** `blocks` says whether the player has blocked the organiser, and the other way round. */
export function join(
  tournament: TournamentState,
  profile: Profile,
  blocks: { organiser: boolean; player: boolean },
): Outcome<TournamentState> {
  const { status, barred, members, format } = tournament
  if (memberOf(tournament, profile.id)?.withdrawn === null) return accept(tournament)
  if (status !== 'waiting') return notWaiting(tournament)
  if (blocks.organiser) return refuse('not-invitable', 'You have blocked the organiser of this tournament.')
  if (blocks.player || barred.includes(profile.id)) return refuse('not-invitable', 'This tournament will not take you.')
  if (members.length >= MOST_PLAYERS[format]) return refuse('match-full', `All ${members.length} places are taken.`)
  return accept({ ...tournament, members: [...members, { profile, withdrawn: null }] })
}

function withMember(tournament: TournamentState, member: Member, changes: Partial<Member>): TournamentState {
  return {
    ...tournament,
    members: tournament.members.map((each) => (each === member ? { ...each, ...changes } : each)),
  }
}

/** Before the start a player leaves no trace. After it their results stay. */
export function withdraw(tournament: TournamentState, player: string, why: Withdrawal): TournamentState {
  const member = memberOf(tournament, player)
  if (!member || member.withdrawn || isOver(tournament)) return tournament
  if (tournament.status === 'active') return withMember(tournament, member, { withdrawn: why })
  const members = tournament.members.filter((each) => each !== member)
  return { ...tournament, members, leavers: [...tournament.leavers, player].slice(-KEPT.leavers) }
}

export function leave(tournament: TournamentState | null, player: string): Outcome<TournamentState> {
  if (tournament && (memberOf(tournament, player) || tournament.leavers.includes(player)))
    return accept(withdraw(tournament, player, 'left'))
  const access = accessOf(tournament, { player, invite: null })
  return access.ok ? refuse('not-seated', 'You have not joined this tournament.') : access
}

/** Before the start it also bars the player, and changes the invite code, which they could pass on. */
export function takeOut(
  tournament: TournamentState,
  caller: string | null,
  player: string,
  newInviteCode: string,
): Outcome<TournamentState> {
  const refusal = checkOrganiser(tournament, caller, 'withdraw a player')
  if (refusal) return refusal
  const { status, barred, leavers } = tournament
  if (!memberOf(tournament, player))
    return [...barred, ...leavers].includes(player) ? accept(tournament) : notFound('player in this tournament')
  const without = withdraw(tournament, player, player === caller ? 'left' : 'by-organiser')
  if (status !== 'waiting' || player === caller) return accept(without)
  return accept({ ...without, inviteCode: newInviteCode, barred: [...barred, player].slice(-KEPT.barred) })
}

/** Takes note of a new name, a suspension or a deleted account. An older revision changes nothing. */
export function applyProfile(tournament: TournamentState, profile: Profile): TournamentState {
  const isNewer = (known: Profile): boolean => known.id === profile.id && known.revision < profile.revision
  const member = memberOf(tournament, profile.id)
  let next = tournament
  if (member && isNewer(member.profile)) {
    next = withMember(next, member, { profile })
    if (isGone(profile)) next = withdraw(next, profile.id, 'account-gone')
  }
  if (!isNewer(tournament.organiser)) return next
  next = { ...next, organiser: profile }
  return isGone(profile) && next.status === 'waiting' ? cancel(next, 'organiser-gone') : next
}
