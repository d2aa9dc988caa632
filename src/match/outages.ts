import { MINUTE, SECOND } from '../protocol/durations.ts'
import { announceTurn } from './clock.ts'
import type { Change } from './draft.ts'
import { change } from './draft.ts'
import type { BankDraw, MatchState, TurnState } from './state.ts'

/** A time in which moves could not be made. `from` is null for all the time before the server began to keep track. */
export interface Outage {
  from: number | null
  until: number
}

const TIME_TO_RETURN = MINUTE

function deadlineAfter(turn: TurnState, deadline: number, turnLength: number, { from, until }: Outage): number {
  const began = Math.max(from ?? 0, turn.creditedThrough)
  const earliest = until + Math.min(TIME_TO_RETURN, turnLength)
  if (until <= began || began >= deadline) return deadline
  // Nothing is known of that time, so it counts only for a turn that would otherwise be lost to it.
  if (from === null && deadline >= earliest) return deadline
  const stoodAnyway = Math.max(0, Math.min(until, turn.pause.until) - Math.max(began, turn.pause.from))
  return Math.max(deadline + until - began - stoodAnyway, earliest)
}

/** Gives the present turn back the time that these outages took from it. They are in order, and all up to `through`. */
export function giveTimeBack(match: MatchState, outages: Outage[], through: number, now: number): Change {
  return change(match, now, (draft) => {
    const { turn, clock } = draft.match
    if (!turn || turn.deadline === null) return
    const turnLength = (clock.turnSeconds ?? 0) * SECOND
    const deadline = outages.reduce((soFar, outage) => deadlineAfter(turn, soFar, turnLength, outage), turn.deadline)
    turn.creditedThrough = Math.max(turn.creditedThrough, through)
    if (deadline === turn.deadline) return
    turn.deadline = deadline
    announceTurn(draft, 'turn.rescheduled', turn)
  })
}

function refundOf({ length, from, until }: BankDraw, outages: Outage[]): number {
  const overlaps = outages.map((outage) => Math.min(until, outage.until) - Math.max(from, outage.from ?? Infinity))
  return Math.min(
    length,
    overlaps.reduce((sum, overlap) => sum + Math.max(0, overlap), 0),
  )
}

/** Gives back what turns that are over would not have taken from their banks, but for these outages. */
export function refundBanks(match: MatchState, outages: Outage[], now: number): Change {
  return change(match, now, (draft) => {
    const { seats, turn } = draft.match
    for (const [seat, holder] of seats.entries()) {
      const refund = holder.bankDraw ? refundOf(holder.bankDraw, outages) : 0
      holder.bankUsed -= refund
      holder.bankDraw = null
      if (refund === 0 || turn?.seat !== seat || turn.deadline === null) continue
      turn.deadline += refund
      announceTurn(draft, 'turn.rescheduled', turn)
    }
  })
}
