import type { SeatView } from '../games/game.ts'
import { seatView } from '../games/view.ts'
import type { MovedBy } from '../protocol/events.ts'
import type { SeatBody } from '../protocol/match-requests.ts'
import { endPause, startClock } from './clock.ts'
import { type Change, change, type Draft, nextSeq, unchanged } from './draft.ts'
import { withFallback } from './fallback.ts'
import { gameOf, type MatchState, positionOf, type Recap, seatAt, type TurnState } from './state.ts'

export function viewOfSeat(match: MatchState, seat: number): SeatView {
  return seatView(gameOf(match), positionOf(match), match.options, seat)
}

/** How the server will play the present turn, or null if it waits for a person. */
export function automaticPlay(match: MatchState): MovedBy | null {
  const { turn } = match
  if (!turn) return null
  const seat = seatAt(match, turn.seat)
  if (seat.kind === 'bot' || seat.out) return 'bot'
  if (seat.autopilot) return 'autopilot'
  return seat.autoForced &&
    turn.moves.length === 0 &&
    withFallback(() => gameOf(match).forcedMove(viewOfSeat(match, turn.seat)), null)
    ? 'forced'
    : null
}

/** Whether the match is waiting for this seat's player. */
export function isAwaitingMove(match: MatchState, seat: number | null): boolean {
  return match.turn?.seat === seat && automaticPlay(match) === null
}

function recapOfTurn({ match, rawEvents }: Draft): { after?: Recap } {
  if (!match.turn) return {}
  const sinceMove = rawEvents.slice(rawEvents.findLastIndex(({ type }) => type === 'move.made'))
  const dealEnded = sinceMove.some(({ type }) => type === 'deal.started')
  const game = gameOf(match)
  const did = game.describeTurn(match.turn.moves.map(game.publicMove)) + (dealEnded ? ', and the deal ended' : '')
  return { after: { seat: match.turn.seat, did } }
}

export function beginTurn(draft: Draft, { seat, number }: { seat: number; number: number }): void {
  const { match, now } = draft
  const recap = recapOfTurn(draft)
  endPause(match, now)
  const turn: TurnState = {
    seat,
    number,
    startedAt: now,
    deadline: null,
    pause: { from: now, until: now },
    reminded: false,
    moves: [],
    startEvent: nextSeq(draft),
    call: 'made',
  }
  match.turn = turn
  startClock(match, turn, now)
  if (automaticPlay(match)) turn.call = 'withheld'
  const uncalled = turn.call === 'withheld' ? ({ uncalled: true } as const) : {}
  draft.rawEvents.push({ type: 'turn.started', seat, number, deadline: turn.deadline, ...uncalled, ...recap })
}

export function changeSeat(match: MatchState, seat: number, wanted: SeatBody, now: number): Change {
  const before = seatAt(match, seat)
  const { autoForced = before.autoForced, autopilot = before.autopilot } = wanted
  const read = Math.min(wanted.readThrough ?? 0, match.lastEvent)
  const readsOn = read > (before.readThrough ?? 0)
  if (autoForced === before.autoForced && autopilot === before.autopilot && !readsOn) return unchanged(match)
  return change(match, now, (draft) => {
    Object.assign(seatAt(draft.match, seat), { autoForced, autopilot }, readsOn && { readThrough: read })
    const { turn } = draft.match
    if (turn?.call === 'withheld' && isAwaitingMove(draft.match, seat)) turn.call = 'late'
  })
}
