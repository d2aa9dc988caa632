import { defineGame, ofSeat } from '../index.ts'
import { standardMove } from './bot.ts'
import { draw } from './draw.ts'
import { expert } from './expert/expert.ts'
import { layout, lookOfMove } from './layout.ts'
import { MANUAL } from './manual.ts'
import { describeMove, describeTurn, formatMove, parseMove } from './notation.ts'
import { apply, start } from './play.ts'
import { check, legalMoves, REASONS } from './rules.ts'
import { moveSchema, optionsSchema, tableSchema } from './schemas.ts'
import { tableOf } from './state.ts'

export const royalTowers = defineGame({
  id: 'royal-towers',
  name: 'Royal Towers',
  minSeats: 2,
  maxSeats: 2,
  rules: MANUAL,
  reasons: REASONS,
  schemas: { options: optionsSchema, move: moveSchema, table: tableSchema },

  start,
  apply,

  table: tableOf,
  hand: (state, seat) => ofSeat(state.hands, seat),
  turn: (state) => state.turn,
  ending({ over, winner }) {
    if (!over) return null
    return winner === null ? 'turn-limit' : 'played-out'
  },
  standings: ({ hands, winner }) => hands.map((_, seat) => (seat === winner ? 1 : 0)),

  check,
  legalMoves,
  isFinal: (_view, move) => move.type !== 'draw' || move.from === 'stock',
  standardMove,
  expert,

  parseMove,
  formatMove,
  describeMove,
  describeTurn,
  describeLength: ({ maxTurns }) => `one deal of up to ${maxTurns} turns`,
  layout,
  lookOfMove,
  draw,
})
