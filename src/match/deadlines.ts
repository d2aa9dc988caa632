import type { Game } from '../games/game.ts'
import { DAY, SECOND } from '../protocol/durations.ts'
import { finishTurn } from './automatic.ts'
import { announceTurn, countTurn, reminderAt } from './clock.ts'
import { type Change, change, type Draft, unchanged } from './draft.ts'
import { putOut } from './ending.ts'
import { cancel } from './seating.ts'
import { type MatchState, seatAt, type TurnState } from './state.ts'
import { automaticPlay } from './turns.ts'

const LONGEST_WAIT_TO_START = 30 * DAY
export const LONGEST_WAIT_FOR_OPPONENT = 7 * DAY

/** When `tick` next has something to do. */
export function nextTickAt(game: Game, match: MatchState): number | null {
  if (match.status === 'waiting')
    return match.createdAt + (match.matchmade ? LONGEST_WAIT_FOR_OPPONENT : LONGEST_WAIT_TO_START)
  const { turn } = match
  if (!turn || turn.deadline === null || automaticPlay(game, match)) return null
  return turn.reminded ? turn.deadline : reminderAt(match, turn.seat, turn.deadline)
}

/** The deadline of a turn that `tick` would now expire. */
export function passedDeadline(game: Game, match: MatchState, now: number): number | null {
  const deadline = match.turn?.deadline ?? null
  return deadline !== null && deadline <= now && !automaticPlay(game, match) ? deadline : null
}

function expire(game: Game, draft: Draft, turn: TurnState): void {
  const seat = seatAt(draft.match, turn.seat)
  announceTurn(draft, 'turn.expired', turn)
  countTurn(draft.match, turn.seat, 'missed')
  seat.timeouts += 1
  seat.bankUsed = draft.match.clock.bankSeconds * SECOND
  if (seat.timeouts >= draft.match.clock.maxTimeouts) putOut(game, draft, turn.seat, 'timeout')
  else finishTurn(game, draft, 'standard', 'timeout')
}

export function tick(game: Game, match: MatchState, now: number): Change {
  const due = nextTickAt(game, match)
  if (due === null || due > now) return unchanged(match)
  return change(match, now, (draft) => {
    const { turn } = draft.match
    if (!turn) {
      cancel(draft, 'expired')
    } else if (passedDeadline(game, match, now) === null) {
      turn.reminded = true
      announceTurn(draft, 'turn.reminder', turn)
    } else {
      expire(game, draft, turn)
    }
  })
}
