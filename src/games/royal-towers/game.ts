import type { Game } from '../game.ts'
import { ofSeat } from '../seats.ts'
import { standardMove } from './bot.ts'
import { draw } from './draw.ts'
import { insight } from './insight.ts'
import { MANUAL } from './manual.ts'
import { describeMove, describeTurn, formatMove, parseMove } from './notation.ts'
import { apply, start } from './play.ts'
import { check, legalMoves, REASONS } from './rules.ts'
import {
  moveSchema,
  optionsSchema,
  type RoyalTowersMove,
  type RoyalTowersOptions,
  type RoyalTowersTable,
  tableSchema,
} from './schemas.ts'
import { type RoyalTowersState, tableOf } from './state.ts'

export const royalTowers: Game<RoyalTowersOptions, RoyalTowersState, RoyalTowersTable, RoyalTowersMove> = {
  id: 'royal-towers',
  name: 'Royal Towers',
  rulesVersion: 1,
  minSeats: 2,
  maxSeats: 2,
  rules: MANUAL,
  reasons: REASONS,
  schemas: { options: optionsSchema, move: moveSchema, table: tableSchema },

  checkOptions: () => null,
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
  // A turn never opens with only its end to play: there is always a card to draw.
  forcedMove: () => null,
  standardMove,
  insight,

  parseMove,
  formatMove,
  describeMove,
  describeTurn,
  draw,
}
