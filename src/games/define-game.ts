import { listed } from '../cards/words.ts'
import { drawLayout } from './drawing.ts'
import type { OwnEventType } from './events.ts'
import type { Game, Random, SeatView } from './game.ts'
import { capitalised, HAND, layOutAnyTable } from './layout.ts'

/** The members of a `Game` that `defineGame` fills in when they are left out. */
type Defaulted =
  | 'rulesVersion'
  | 'reasons'
  | 'events'
  | 'shortOptions'
  | 'checkOptions'
  | 'scores'
  | 'check'
  | 'isFinal'
  | 'forcedMove'
  | 'publicMove'
  | 'standardMove'
  | 'describeTurn'
  | 'describeLength'
  | 'layout'
  | 'lookOfMove'
  | 'draw'

export type GameDefinition<Whole extends Record<Defaulted, unknown>> = Omit<Whole, Defaulted> &
  Partial<Pick<Whole, Defaulted>>

export function randomMove<Move>(moves: Move[], random: Random): Move {
  const move = moves[random(moves.length)]
  if (!move) throw new Error('The seat to move has no legal move.')
  return move
}

/**
 * Makes a game from its rules. `Game` describes each member, and gives the default of those that have one.
 *
 * @example
 * // Each seat is dealt three cards, and shows one. The higher wins.
 * export const highCard = defineGame({
 *   id: 'high-card',
 *   name: 'High Card',
 *   minSeats: 2,
 *   maxSeats: 2,
 *   rules: MANUAL,
 *   schemas: {
 *     options: z.strictObject({}),
 *     move: z.strictObject({ type: z.literal('show'), card: cardInputSchema }),
 *     table: z.object({ shown: z.array(z.array(cardSchema)) }),
 *   },
 *   start,
 *   apply,
 *   table: ({ shown }) => ({ shown }),
 *   hand: (state, seat) => ofSeat(state.hands, seat),
 *   turn: (state) => state.turn,
 *   ending: ({ shown }) => (shown.flat().length === 2 ? 'played-out' : null),
 *   standings: ({ shown }) => shown.map(([card]) => (card ? rankValue(card) : 0)),
 *   legalMoves: ({ hand }) => hand.map((card) => ({ type: 'show' as const, card })),
 *   parseMove: (notation) =>
 *     readMove(notation, { show: (words) => readCard(words, 'Name a card.', (card) => ({ type: 'show', card })) }),
 *   formatMove: ({ card }) => `show ${card}`,
 *   describeMove: ({ card }) => `showed ${card}`,
 * })
 */
export function defineGame<
  const Id extends string,
  Options extends object,
  State extends object,
  Table extends object,
  Move extends object,
  Events extends OwnEventType = never,
>(
  game: { id: Id } & GameDefinition<Game<Options, State, Table, Move, Events>>,
): { id: Id } & Game<Options, State, Table, Move, Events> {
  const isListed = (view: SeatView<Options, Table>, move: Move): boolean =>
    game.legalMoves(view).some((legal) => game.formatMove(legal) === game.formatMove(move))
  const { layout = layOutAnyTable } = game
  return {
    rulesVersion: 1,
    reasons: { 'not-listed': 'The move is not one of your legal moves.' },
    events: [],
    shortOptions: {},
    checkOptions: () => null,
    scores: () => null,
    check: (view, move) =>
      isListed(view, move) ? null : { reason: 'not-listed', detail: `"${game.formatMove(move)}" is not legal now.` },
    isFinal: () => true,
    forcedMove: () => null,
    publicMove: (move) => move,
    standardMove: (view, random) => randomMove(game.legalMoves(view), random),
    describeTurn: (moves) => listed(moves.map(game.describeMove)),
    describeLength: () => null,
    layout,
    lookOfMove: (move, { hand }) => ({
      label: capitalised(game.formatMove(move)),
      from: Object.values(move).some((field) => hand.includes(field)) ? HAND : null,
      to: null,
    }),
    draw: (scene) => drawLayout(layout(scene), scene),
    ...game,
  }
}
