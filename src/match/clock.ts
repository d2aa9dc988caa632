import { SECOND } from '../protocol/durations.ts'
import type { Draft } from './draft.ts'
import { isAgainstPerson } from './seats.ts'
import { type MatchState, seatAt, type TurnCounts, type TurnEventType, type TurnState } from './state.ts'

// A turn's deadline always includes the seat's bank, and the pause that its player's vacation is expected to give.
// Each is charged only at its end, for the part of it that really passed.

export function bankOf(match: MatchState, seat: number): number {
  return match.clock.bankSeconds * SECOND - seatAt(match, seat).bankUsed
}

/** When a quarter of the turn's own time is left. */
export function reminderAt(match: MatchState, seat: number, deadline: number): number {
  return deadline - bankOf(match, seat) - ((match.clock.turnSeconds ?? 0) * SECOND) / 4
}

function endPause(match: MatchState, at: number): void {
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
  turn.deadline = turnSeconds === null ? null : now + turnSeconds * SECOND + bankOf(match, turn.seat)
  turn.reminded = false
  beginPause(match, turn, now)
}

/** Gives the present turn its whole time again, unless it has more than that left. */
export function restartClock(draft: Draft): void {
  const { match, now } = draft
  const { turn } = match
  if (!turn || turn.deadline === null) return
  endPause(match, now)
  const { deadline } = turn
  startClock(match, turn, now)
  Object.assign(turn, { deadline: Math.max(deadline, turn.deadline), creditedThrough: now })
  announceTurn(draft, 'turn.rescheduled', turn)
}

export function countTurn(match: MatchState, seat: number, outcome: keyof TurnCounts): void {
  const holder = seatAt(match, seat)
  if (isAgainstPerson(match.seats, seat)) holder.turns = { ...holder.turns, [outcome]: holder.turns[outcome] + 1 }
}

/**
 * Settles the turn that has just been played. One that the server played at its player's wish counts like any other,
 * or the count would show that a hand had nothing to play.
 */
export function stopClock({ match, rawEvents, now }: Draft): void {
  endPause(match, now)
  const { turn } = match
  if (!turn || turn.deadline === null) return
  const holder = seatAt(match, turn.seat)
  const hasExpired = rawEvents.some((raw) => raw.type === 'turn.expired' && raw.number === turn.number)
  if (holder.kind === 'bot' || holder.out || hasExpired) return
  countTurn(match, turn.seat, 'onTime')
  const drawn = bankOf(match, turn.seat) - Math.max(0, turn.deadline - now)
  if (drawn <= 0) return
  holder.bankUsed += drawn
  const { length = 0, from = turn.creditedThrough } = holder.bankDraw ?? {}
  holder.bankDraw = { length: length + drawn, from, until: now }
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
