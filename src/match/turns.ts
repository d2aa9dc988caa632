import type { Game, SeatView } from '../games/game.ts'
import { seatView } from '../games/view.ts'
import type { MovedBy } from '../protocol/events.ts'
import type { SeatBody } from '../protocol/match-requests.ts'
import { accept, type Outcome, refuseField } from '../protocol/refusal.ts'
import { startClock } from './clock.ts'
import { type Change, change, type Draft, nextSeq, unchanged } from './draft.ts'
import { withFallback } from './fallback.ts'
import { noBotsIfRated } from './rated.ts'
import { type MatchState, positionOf, type Recap, seatAt, type TurnState } from './state.ts'

export function viewOfSeat(game: Game, match: MatchState, seat: number): SeatView {
  return seatView(game, positionOf(match), match.options, seat)
}

/** How the server will play the present turn, or null if it waits for a person. */
export function automaticPlay(game: Game, match: MatchState): MovedBy | null {
  const { turn } = match
  if (!turn) return null
  const seat = seatAt(match, turn.seat)
  if (seat.kind === 'bot' || seat.out) return 'bot'
  if (seat.autopilot) return 'autopilot'
  return seat.autoForced &&
    turn.moves.length === 0 &&
    withFallback(() => game.forcedMove?.(viewOfSeat(game, match, turn.seat)), null)
    ? 'forced'
    : null
}

/** Whether the match is waiting for this seat's player. */
export function isAwaitingMove(game: Game, match: MatchState, seat: number | null): boolean {
  return match.turn?.seat === seat && automaticPlay(game, match) === null
}

function recapOfTurn(game: Game, { match, rawEvents }: Draft): { after?: Recap } {
  if (!match.turn) return {}
  const sinceMove = rawEvents.slice(rawEvents.findLastIndex(({ type }) => type === 'move.made'))
  const dealEnded = sinceMove.some(({ type }) => type === 'deal.started')
  const did = game.describeTurn(match.turn.moves.map(game.publicMove)) + (dealEnded ? ', and the deal ended' : '')
  return { after: { seat: match.turn.seat, did } }
}

export function beginTurn(game: Game, draft: Draft, { seat, number }: { seat: number; number: number }): void {
  const { match, now } = draft
  const recap = recapOfTurn(game, draft)
  const turn: TurnState = {
    seat,
    number,
    startedAt: now,
    deadline: null,
    pause: { from: now, until: now },
    creditedThrough: now,
    reminded: false,
    extensions: 0,
    moves: [],
    startEvent: nextSeq(draft),
    call: 'made',
  }
  match.turn = turn
  startClock(match, turn, now)
  if (automaticPlay(game, match)) turn.call = 'withheld'
  const uncalled = turn.call === 'withheld' ? ({ uncalled: true } as const) : {}
  draft.rawEvents.push({ type: 'turn.started', seat, number, deadline: turn.deadline, ...uncalled, ...recap })
}

export function changeSeat(
  game: Game,
  match: MatchState,
  seat: number,
  wanted: SeatBody,
  now: number,
): Outcome<Change> {
  if (match.rated && wanted.autopilot) return noBotsIfRated('/autopilot')
  if (match.tournament && wanted.autopilot)
    return refuseField('/autopilot', 'A tournament’s matches have no autopilot.')
  const before = seatAt(match, seat)
  const { autoForced = before.autoForced, autopilot = before.autopilot, muted = before.muted } = wanted
  const read = Math.min(wanted.readThrough ?? 0, match.lastEvent)
  const readsOn = read > before.readThrough
  const isSame = autoForced === before.autoForced && autopilot === before.autopilot && muted === before.muted
  if (isSame && !readsOn) return accept(unchanged(match))
  return accept(
    change(match, now, (draft) => {
      Object.assign(seatAt(draft.match, seat), { autoForced, autopilot, muted }, readsOn && { readThrough: read })
      const { turn } = draft.match
      if (turn?.call === 'withheld' && isAwaitingMove(game, draft.match, seat)) turn.call = 'late'
    }),
  )
}
