import { DAY, MINUTE, SECOND } from '../protocol/durations.ts'
import { finishTurn } from './automatic.ts'
import { announceTurn, endPause, startClock } from './clock.ts'
import { type Change, change, type Draft, unchanged } from './draft.ts'
import { putOut } from './ending.ts'
import { cancel } from './seating.ts'
import { type MatchState, seatAt, type TurnState } from './state.ts'
import { automaticPlay } from './turns.ts'

const LONGEST_WAIT_TO_START = 30 * DAY
// A deadline that is found later than this was missed by the server, and perhaps not by the player.
const OUTAGE = 5 * MINUTE

/** When `tick` next has something to do. */
export function nextTickAt(match: MatchState): number | null {
  if (match.status === 'waiting') return match.createdAt + LONGEST_WAIT_TO_START
  const { turn, clock } = match
  if (!turn || turn.deadline === null || clock.turnSeconds === null || automaticPlay(match)) return null
  return turn.reminded ? turn.deadline : turn.deadline - (clock.turnSeconds * SECOND) / 4
}

function lateness({ turn }: MatchState, now: number): number {
  return now - (turn?.deadline ?? Number.POSITIVE_INFINITY)
}

/** The player whose turn `tick` would now expire. */
export function playerOutOfTime(match: MatchState, now: number): string | null {
  const late = lateness(match, now)
  return match.turn && late >= 0 && late <= OUTAGE ? seatAt(match, match.turn.seat).player : null
}

function expire(draft: Draft, turn: TurnState): void {
  const seat = seatAt(draft.match, turn.seat)
  announceTurn(draft, 'turn.expired', turn)
  seat.timeouts += 1
  if (seat.timeouts >= draft.match.clock.maxTimeouts) putOut(draft, turn.seat, 'timeout')
  else finishTurn(draft, 'standard', 'timeout')
}

export function tick(match: MatchState, now: number): Change {
  const due = nextTickAt(match)
  if (due === null || due > now) return unchanged(match)
  const late = lateness(match, now)
  return change(match, now, (draft) => {
    const { turn } = draft.match
    if (!turn) {
      cancel(draft)
    } else if (late < 0) {
      turn.reminded = true
      announceTurn(draft, 'turn.reminder', turn)
    } else if (late <= OUTAGE) {
      expire(draft, turn)
    } else {
      endPause(draft.match, now)
      startClock(draft.match, turn, now)
      announceTurn(draft, 'turn.rescheduled', turn)
    }
  })
}
