import { cardsIn, inPackOrder, PACK } from '../cards/card.ts'
import { listed } from '../cards/words.ts'
import { notationOf } from './default-notation.ts'
import { drawLayout } from './drawing.ts'
import type { OwnEventType } from './events.ts'
import type { AnyPrivateView, Game, Random } from './game.ts'
import { namingFaults } from './game-fault.ts'
import { capitalised, HAND, layoutFor, PLAIN_LOOK } from './layout.ts'
import { checkOffered, howMany, listIn, NOT_LISTED, prefixOf } from './picks.ts'

/** The members of a `Game` that `defineGame` fills in when they are left out. */
type Defaulted =
  | 'rulesVersion'
  | 'reasons'
  | 'events'
  | 'shortOptions'
  | 'pack'
  | 'checkOptions'
  | 'givesAway'
  | 'pickOf'
  | 'parseMove'
  | 'formatMove'
  | 'privateLayout'
  | 'sortHand'
  | 'scores'
  | 'check'
  | 'isFinal'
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
  Private extends AnyPrivateView = undefined,
>(
  definition: { id: Id } & GameDefinition<Game<Options, State, Table, Move, Events, Private>>,
): { id: Id } & Game<Options, State, Table, Move, Events, Private> {
  const lacking = (['options', 'move', 'table'] as const).find((part) => !definition.schemas?.[part])
  if (lacking) throw new Error(`The game "${definition.id}" has no schemas.${lacking}.`)
  const game: { id: Id } & Game<Options, State, Table, Move, Events, Private> = {
    rulesVersion: 1,
    reasons: { [NOT_LISTED]: 'The move is not one of your legal moves.' },
    events: [],
    shortOptions: {},
    pack: () => PACK,
    checkOptions: () => null,
    givesAway: () => [],
    scores: () => null,
    pickOf: () => null,
    check: () => null,
    isFinal: () => true,
    publicMove: (move) => move,
    standardMove: (view, random) => randomMove(game.legalMoves(view), random),
    ...notationOf(definition.schemas.move),
    describeTurn: (moves) => listed(moves.map(game.describeMove)),
    describeLength: () => null,
    ...PLAIN_LOOK,
    lookOfMove(move, view) {
      const pick = listIn(move) && game.pickOf(move, view)
      const count = pick && (pick.min === pick.max ? howMany(pick) : 'cards')
      return {
        label: capitalised(count ? `${prefixOf(game, move)} ${count}` : game.formatMove(move)),
        from: (pick?.cards ?? cardsIn(move)).some((card) => view.hand.includes(card)) ? HAND : null,
        to: null,
      }
    },
    draw: (scene) => drawLayout(layoutFor(game, scene), scene),
    ...definition,
  }
  const hand: typeof game.hand = (state, seat) => inPackOrder(definition.hand(state, seat))
  const named = namingFaults(game, { ...game, ...(typeof definition.hand === 'function' && { hand }) })
  return {
    ...named,
    events: game.events.map((event) => namingFaults(game, event, `${event.type}’s `)),
    check: (view, move) => checkOffered(named, view, move),
  }
}
