import { SECOND } from '../protocol/durations.ts'
import type { MovedBy } from '../protocol/events.ts'
import type { Draft } from './draft.ts'
import { type MatchState, seatAt } from './state.ts'

/** How the server will play the present turn, or null if it waits for a person. */
export function automaticPlay(match: MatchState): MovedBy | null {
  if (!match.turn) return null
  const seat = seatAt(match, match.turn.seat)
  return seat.kind === 'bot' || seat.out ? 'bot' : null
}

/** Whether the match is waiting for this seat's player. */
export function isCalled(match: MatchState, seat: number | null): boolean {
  return match.turn?.seat === seat && automaticPlay(match) === null
}

export function beginTurn(draft: Draft, { seat, number }: { seat: number; number: number }): void {
  const { match, now } = draft
  const { turnSeconds } = match.clock
  const deadline = turnSeconds === null ? null : now + turnSeconds * SECOND
  match.turn = { seat, number, startedAt: now, deadline }
  const uncalled = automaticPlay(match) === null ? {} : ({ uncalled: true } as const)
  draft.happenings.push({ type: 'turn.started', seat, number, deadline, ...uncalled })
}
