import { defineGame, ofSeat } from 'postcard/game'
import { standardMove } from './bot.ts'
import { start } from './deal.ts'
import { events } from './events.ts'
import { layout, lookOfMove, privateLayout } from './layout.ts'
import { MANUAL } from './manual.ts'
import { apply } from './play.ts'
import { check, legalMoves, pickOf, REASONS } from './rules.ts'
import { type Move, schemas } from './schemas.ts'
import { privateViewOf, tableOf } from './state.ts'
import { describeLength, describeMove } from './words.ts'

export const ginRummy = defineGame({
  id: 'gin-rummy',
  name: 'Gin Rummy',
  minSeats: 2,
  maxSeats: 2,
  rules: MANUAL,
  schemas,
  events,
  shortOptions: { maxDeals: 1 },

  // What happens. Only these see every card.
  start,
  apply,
  turn: (state) => state.turn,
  ending: (state) => (state.phase === 'over' ? 'played-out' : null),
  standings: (state) => state.scores.map(({ points }) => points),
  scores: (state) => state.scores.map(({ points, bonus }) => points + bonus),

  // Who sees what.
  table: tableOf,
  hand: (state, seat) => ofSeat(state.hands, seat),
  privateView: privateViewOf,
  publicMove: (move): Move => (move.type === 'meld' ? { type: 'meld', cards: [] } : move),

  // What a seat may do, judged from its own view.
  legalMoves,
  pickOf,
  check,
  reasons: REASONS,
  // These two turn up no card, so "take, discard 7H" fits in one mail, and the web table can undo them.
  isFinal: (_view, { type }) => type !== 'take' && type !== 'meld',
  standardMove,

  // How it reads and looks.
  describeMove,
  describeLength,
  layout,
  privateLayout,
  lookOfMove,
})
