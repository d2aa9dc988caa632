import type { StartBody } from '../protocol/match-requests.ts'
import { accept, type Outcome, type Refusal, refuse } from '../protocol/refusal.ts'
import { type Change, change, type Draft, unchanged } from './draft.ts'
import { deal } from './play.ts'
import { botSeat, checkBots, isFilled, openSeat, playerSeat } from './seats.ts'
import { gameOf, type MatchState, type Profile, type SeatState, seatAt, seatOf } from './state.ts'

const LEAVERS_KEPT = 10

function notWaiting(match: MatchState, advice = ''): Refusal {
  const state = { waiting: 'is waiting', active: 'has started', finished: 'has finished', cancelled: 'was cancelled' }
  return refuse('match-not-waiting', `The match ${state[match.status]}.${advice}`)
}

function sit(draft: Draft, seat: number, holder: SeatState): void {
  draft.match.seats[seat] = holder
  draft.rawEvents.push({ type: 'seat.joined', seat, player: holder.player })
}

export function startIfReady(draft: Draft): void {
  if (draft.match.autoStart && draft.match.seats.every(isFilled)) deal(draft)
}

export function cancel(draft: Draft): void {
  draft.match.status = 'cancelled'
  draft.rawEvents.push({ type: 'match.cancelled' })
}

export function join(match: MatchState, profile: Profile, entropy: string | undefined, now: number): Outcome<Change> {
  const own = seatOf(match, profile.id)
  if (own !== null && seatAt(match, own).kind === 'player') {
    // The host is seated before seeing the commitment, so joining again lets them add entropy before the start.
    const adds = match.status === 'waiting' && entropy && seatAt(match, own).entropy === ''
    return accept(
      adds ? change(match, now, (draft) => Object.assign(seatAt(draft.match, own), { entropy })) : unchanged(match),
    )
  }
  if (match.status !== 'waiting') return notWaiting(match)
  const seat = own ?? match.seats.findIndex(({ kind }) => kind === 'open')
  if (seat < 0) return refuse('match-full', `All ${match.seats.length} seats are taken.`)
  return accept(
    change(match, now, (draft) => {
      // Whoever a seat is reserved for may have set it up, and chatted, before accepting it.
      const { autoForced, autopilot, messages, lastMessage, readThrough } = seatAt(match, seat)
      const kept = { autoForced, autopilot, messages, lastMessage, readThrough }
      sit(draft, seat, { ...playerSeat(profile), entropy: entropy ?? '', ...kept })
      startIfReady(draft)
    }),
  )
}

export function start(match: MatchState, seat: number, { entropy, fillWith }: StartBody, now: number): Outcome<Change> {
  if (seat !== match.host) return refuse('not-host', `Only the host, in seat ${match.host}, can start the match.`)
  if (match.status === 'cancelled') return notWaiting(match)
  if (match.status !== 'waiting') return accept(unchanged(match))
  const noSuchBot = fillWith && checkBots(gameOf(match), [fillWith], '/fillWith')
  if (noSuchBot) return noSuchBot
  const missing = match.seats.findIndex(({ kind }) => kind === 'reserved' || (kind === 'open' && !fillWith))
  if (missing >= 0) {
    const why =
      seatAt(match, missing).kind === 'open'
        ? 'is open: wait for a player, or send fillWith for a bot'
        : 'is reserved, and not yet accepted'
    return refuse('match-not-full', `Seat ${missing} ${why}.`)
  }
  return accept(
    change(match, now, (draft) => {
      if (entropy) seatAt(draft.match, seat).entropy = entropy
      for (const [index, { kind }] of match.seats.entries()) {
        if (kind === 'open' && fillWith) sit(draft, index, botSeat(fillWith))
      }
      deal(draft)
    }),
  )
}

export function vacate(draft: Draft, seat: number): void {
  const { match } = draft
  const { player, kind } = seatAt(match, seat)
  match.seats[seat] = openSeat()
  if (player !== null) match.leavers = [...match.leavers, player].slice(-LEAVERS_KEPT)
  draft.rawEvents.push({ type: 'seat.left', seat, player })
  if (seat === match.host || kind === 'reserved') cancel(draft)
}

export function leave(match: MatchState, seat: number, now: number): Outcome<Change> {
  if (match.status !== 'waiting') return notWaiting(match, match.status === 'active' ? ' Resign instead.' : '')
  return accept(change(match, now, (draft) => vacate(draft, seat)))
}
