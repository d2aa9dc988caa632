import { defineGame, ofSeat, PACK, plural } from '../index.ts'
import { standardMove } from './bot.ts'
import { draw } from './draw.ts'
import { EVENTS } from './events.ts'
import { expert } from './expert/expert.ts'
import { layout, lookOfMove } from './layout.ts'
import { MANUAL } from './manual.ts'
import { describeMove, describeTurn, formatMove, parseMove } from './notation.ts'
import { apply, start } from './play.ts'
import { check, forcedMove, isFinal, legalMoves, REASONS } from './rules.ts'
import { moveSchema, optionsSchema, SIDES, tableSchema } from './schemas.ts'
import { tableOf } from './state.ts'

export const kingsCorners = defineGame({
  id: 'kings-corners',
  name: 'Kings Corners',
  minSeats: 2,
  maxSeats: 6,
  rules: MANUAL,
  reasons: REASONS,
  schemas: { options: optionsSchema, move: moveSchema, table: tableSchema },
  events: EVENTS,
  shortOptions: { maxDeals: 1 },

  checkOptions({ handSize }, seats) {
    const most = Math.floor((PACK.length - SIDES.length) / seats)
    if (handSize <= most) return null
    return { option: 'handSize', detail: `One pack deals ${seats} seats at most ${most} cards each, not ${handSize}.` }
  },
  start,
  apply,

  table: tableOf,
  hand: (state, seat) => ofSeat(state.hands, seat),
  turn: ({ turn }) => ({ seat: turn.seat, number: turn.number }),
  ending: (state) => (state.over ? 'played-out' : null),
  scores: ({ scores }) => scores,
  // Subtracting avoids the -0 that negating a score of 0 would give.
  standings: ({ options, scores }) => (options.scoring === 'chips' ? scores : scores.map((score) => 0 - score)),

  check,
  legalMoves,
  isFinal,
  forcedMove,
  standardMove,
  expert,

  parseMove,
  formatMove,
  describeMove,
  describeTurn,
  describeLength: ({ maxDeals, target, scoring }) =>
    maxDeals === 1
      ? 'one deal'
      : `up to ${maxDeals} deals, until someone has ${plural(target, scoring === 'chips' ? 'chip' : 'point')}`,
  layout,
  lookOfMove,
  draw,
})
