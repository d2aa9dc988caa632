import { SECOND } from '../protocol/durations.ts'
import { LIMITS } from '../protocol/limits.ts'
import { accept, limitReached, type Outcome, refuse } from '../protocol/refusal.ts'
import { reminderAt } from './clock.ts'
import { type Change, change } from './draft.ts'
import { notActive } from './ending.ts'
import { type MatchState, seatAt } from './state.ts'

/** Gives the seat to move more time, at the wish of another. */
export function extendTurn(match: MatchState, giver: number, seconds: number, now: number): Outcome<Change> {
  const { turn } = match
  if (!turn) return notActive(match)
  const cannot = (detail: string): Outcome<Change> => refuse('cannot-extend', detail)
  const { kind, out } = seatAt(match, turn.seat)
  if (match.tournament) return cannot('In a tournament, everyone has the same time.')
  if (turn.deadline === null) return cannot('This match has no clock.')
  if (seatAt(match, giver).out) return cannot('Your seat is out of this match.')
  if (turn.seat === giver) return cannot('It is your own turn. Only another seat can give you more time.')
  if (kind === 'bot' || out) return cannot('A bot is to move, and needs no more time.')
  // Or two friends could keep a third waiting for ever.
  if (turn.extensions >= LIMITS.extensionsPerTurn) return limitReached(LIMITS.extensionsPerTurn, 'extensions a turn')
  const deadline = turn.deadline + seconds * SECOND
  const reminded = turn.reminded && reminderAt(match, turn.seat, deadline) <= now
  return accept(
    change(match, now, (draft) => {
      draft.match.turn = { ...turn, deadline, reminded, extensions: turn.extensions + 1 }
      draft.rawEvents.push({ type: 'turn.rescheduled', seat: turn.seat, number: turn.number, deadline, giver })
    }),
  )
}
