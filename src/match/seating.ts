import type { Game } from '../games/game.ts'
import type { JoinBody } from '../protocol/match-requests.ts'
import type { CancelReason } from '../protocol/matches.ts'
import { accept, type Outcome, type Refusal, refuse } from '../protocol/refusal.ts'
import { isOnlyWatching, type Visitor } from './access.ts'
import { type Change, change, type Draft, unchanged } from './draft.ts'
import { deal } from './play.ts'
import { isFilled, openSeat, playerSeat } from './seats.ts'
import { isOrganiser, type MatchState, type Profile, type SeatState, seatAt, seatOf } from './state.ts'

const LEAVERS_KEPT = 10

export function notWaiting(match: MatchState, advice = ''): Refusal {
  const state = { waiting: 'is waiting', active: 'has started', finished: 'has finished', cancelled: 'was cancelled' }
  return refuse('match-not-waiting', `The match ${state[match.status]}.${advice}`)
}

export function sit(draft: Draft, seat: number, holder: SeatState): void {
  draft.match.seats[seat] = holder
  draft.rawEvents.push({ type: 'seat.joined', seat, player: holder.player })
}

export function startIfReady(game: Game, draft: Draft): void {
  if (draft.match.autoStart && draft.match.seats.every(isFilled)) deal(game, draft)
}

export function cancel(draft: Draft, reason: CancelReason | null): void {
  draft.match.cancelReason = reason
  draft.match.status = 'cancelled'
  draft.rawEvents.push({ type: 'match.cancelled' })
}

function checkWelcome(match: MatchState, visitor: Visitor & { player: string }): Refusal | null {
  const unwelcome = (detail: string): Refusal => refuse('not-invitable', detail)
  if (isOrganiser(match, visitor.player)) return unwelcome('The organiser cannot take a seat.')
  if (match.barred.includes(visitor.player))
    return unwelcome('Your seat in this match was freed, so you cannot join it.')
  return isOnlyWatching(match, visitor) ? unwelcome('That link is for watching. A seat takes the invite link.') : null
}

/** `invite` is the code by which the player sees the match, if it takes one. */
export function join(
  game: Game,
  match: MatchState,
  profile: Profile,
  { entropy, invite }: JoinBody,
  now: number,
): Outcome<Change> {
  const own = seatOf(match, profile.id)
  if (own !== null && seatAt(match, own).kind === 'player') {
    // The host is seated before seeing the commitment, so joining again lets them add entropy before the start.
    const adds = match.status === 'waiting' && entropy && seatAt(match, own).entropy === ''
    return accept(
      adds ? change(match, now, (draft) => Object.assign(seatAt(draft.match, own), { entropy })) : unchanged(match),
    )
  }
  if (match.status !== 'waiting') return notWaiting(match)
  const unwelcome = checkWelcome(match, { player: profile.id, invite: invite ?? null })
  if (unwelcome) return unwelcome
  const seat = own ?? match.seats.findIndex(({ kind }) => kind === 'open')
  if (seat < 0) return refuse('match-full', `All ${match.seats.length} seats are taken.`)
  return accept(
    change(match, now, (draft) => {
      // Whoever a seat is reserved for may have set it up, and chatted, before accepting it.
      const { autoForced, autopilot, muted, blocked, messages, lastMessage, readThrough } = seatAt(match, seat)
      const kept = { autoForced, autopilot, muted, blocked, messages, lastMessage, readThrough }
      sit(draft, seat, { ...playerSeat(profile), entropy: entropy ?? '', ...kept })
      startIfReady(game, draft)
    }),
  )
}

/** `reason` is for the cancelling that may follow, if the player is not just leaving or declining. */
export function vacate(draft: Draft, seat: number, reason?: CancelReason): void {
  const { match } = draft
  const { player, kind, name } = seatAt(match, seat)
  const declinedAs = kind === 'reserved' && !reason ? name : null
  match.seats[seat] = openSeat()
  if (player !== null) match.leavers = [...match.leavers, player].slice(-LEAVERS_KEPT)
  draft.rawEvents.push({ type: 'seat.left', seat, player, ...(declinedAs && { declinedAs }) })
  if (declinedAs) match.declinedBy = { player, name: declinedAs }
  if (match.organiser || (seat !== match.host && kind !== 'reserved')) return
  cancel(draft, reason ?? (seat === match.host ? 'host-left' : 'declined'))
}

export function leave(match: MatchState, seat: number, now: number): Outcome<Change> {
  if (match.status !== 'waiting') return notWaiting(match, match.status === 'active' ? ' Resign instead.' : '')
  return accept(change(match, now, (draft) => vacate(draft, seat)))
}
