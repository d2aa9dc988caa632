import { SECOND } from '../protocol/durations.ts'
import type { Draft } from './draft.ts'
import { type MatchState, seatAt, type TurnEventType, type TurnState } from './state.ts'

// A turn's deadline always includes the pause that its player's vacation is expected to give. The allowance
// is charged only when a pause ends, for the part of it that really passed.

export function endPause(match: MatchState, at: number): void {
  const { turn } = match
  if (!turn || turn.deadline === null) return
  const ended = Math.max(turn.pause.from, Math.min(at, turn.pause.until))
  seatAt(match, turn.seat).vacationUsed += ended - turn.pause.from
  turn.deadline -= turn.pause.until - ended
  turn.pause = { from: at, until: at }
}

function beginPause(match: MatchState, turn: TurnState, at: number): void {
  if (turn.deadline === null) return
  const { awayUntil, vacationUsed } = seatAt(match, turn.seat)
  const length = Math.max(0, Math.min((awayUntil ?? at) - at, match.clock.vacationSeconds * SECOND - vacationUsed))
  turn.pause = { from: at, until: at + length }
  turn.deadline += length
}

/** Gives the turn its whole time, from now. */
export function startClock(match: MatchState, turn: TurnState, now: number): void {
  const { turnSeconds } = match.clock
  turn.deadline = turnSeconds === null ? null : now + turnSeconds * SECOND
  turn.reminded = false
  beginPause(match, turn, now)
}

export function announceTurn(draft: Draft, type: TurnEventType, { seat, number, deadline }: TurnState): void {
  draft.rawEvents.push({ type, seat, number, deadline })
}

/** `changedAt` is when the player said so, which counts even if the match hears of it later. */
export function setAway(draft: Draft, seat: number, awayUntil: number | null, changedAt: number): void {
  const { match, now } = draft
  const { turn } = match
  const holder = seatAt(match, seat)
  if (holder.awayUntil === awayUntil) return
  holder.awayUntil = awayUntil
  if (turn?.seat !== seat || turn.deadline === null || holder.out) return
  const before = turn.deadline
  const at = Math.max(turn.pause.from, Math.min(changedAt, now))
  if (at >= before) return
  endPause(match, at)
  beginPause(match, turn, at)
  if (turn.deadline !== before) announceTurn(draft, 'turn.rescheduled', turn)
}
