import type { z } from 'zod'
import type { Card } from '../cards/card.ts'
import type { CardEvent, OwnEvent, OwnEventType } from './events.ts'
import type { Expert } from './expert.ts'
import type { GameLayout, MoveLook, PublicScene } from './layout.ts'

/** Gives the match's shuffle number `index` (from 1) of these cards, top first. */
export type Shuffle = (index: number, cards: readonly Card[]) => Card[]

/** Gives a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number

/** All that one seat may know of the present position. */
export interface SeatView<Options = object, Table = object> {
  seat: number
  options: Options
  table: Table
  /** In pack order. */
  hand: Card[]
}

/** What dealing or a move gives. */
export interface Step<State = object, Table = object, Events extends OwnEventType = OwnEventType> {
  state: State
  events: (CardEvent<Table> | OwnEvent<Events>)[]
  /** For a move that ended one deal and began the next: the state between the two, for replays to show. */
  scored?: State
}

export interface Illegal {
  /** One of the game's `reasons`. */
  reason: string
  /** A sentence for the player, such as "7H cannot go on 8D: both are red." */
  detail: string
}

export type ParsedMove<Move = object> = { ok: true; move: Move } | { ok: false; detail: string }

export type Ending = 'played-out' | 'turn-limit'

export interface Setup<Options = object> {
  options: Options
  seats: number
  firstSeat: number
}

/** What a text drawing shows. `seat` and `hand` are null for a spectator. */
export interface Scene<Options = object, Table = object> {
  options: Options
  table: Table
  names: string[]
  seat: number | null
  hand: Card[] | null
  /** The seat to move, or null once the match is over. */
  turn: number | null
}

/**
 * A game, as pure functions over plain JSON. No function changes its arguments. Make one with `defineGame`.
 *
 * Whatever judges or chooses a move takes a `SeatView`, not the state, so that a refusal, a list of
 * moves or a bot's choice cannot depend on a hidden card.
 */
export interface Game<
  Options = object,
  State = object,
  Table = object,
  Move = object,
  Events extends OwnEventType = OwnEventType,
> {
  id: string
  name: string
  /** Default: 1. */
  rulesVersion: number
  minSeats: number
  maxSeats: number
  /** The rules and rulings, as Markdown. */
  rules: string
  /** Every `reason` that `check` can give, with its meaning. Default: the one of the default `check`. */
  reasons: Readonly<Record<string, string>>
  /** `options` fills in defaults; `move` takes any spelling of a card and gives the usual one. */
  schemas: { options: z.ZodType<Options>; move: z.ZodType<Move>; table: z.ZodType<Table> }
  /** Its own types of event, each from `defineEvent`. Default: none. */
  events: readonly Events[]
  /** The options for a match that fits one sitting. Default: none. */
  shortOptions: Partial<Options>

  /** Says why these options do not suit this many seats, if they do not. Default: they do. */
  checkOptions(options: Options, seats: number): { option: string; detail: string } | null
  start(setup: Setup<Options>, shuffle: Shuffle): Step<State, Table, Events>
  /** Plays, for the seat to move, a move that `check` has passed. */
  apply(state: State, move: Move, shuffle: Shuffle): Step<State, Table, Events>

  /** What everyone may see. */
  table(state: State): Table
  /** In pack order. */
  hand(state: State, seat: number): Card[]
  /** `number` counts from 1 over the whole match, and rises whenever a new turn begins. */
  turn(state: State): { seat: number; number: number }
  ending(state: State): Ending | null
  /** Each seat's standing so far: higher is better, and equal numbers tie. */
  standings(state: State): number[]
  /** Each seat's score as players would give it, for lists of matches. Everyone sees it. Default: there is none. */
  scores(state: State): number[] | null

  // These five take the view of the seat to move.
  legalMoves(view: SeatView<Options, Table>): Move[]
  /** Says why a move is illegal, if it is. Default: because `legalMoves` does not list it. */
  check(view: SeatView<Options, Table>, move: Move): Illegal | null
  /** Whether a legal move ends the turn or turns up a card that the player has not seen. Default: every move does. */
  isFinal(view: SeatView<Options, Table>, move: Move): boolean
  /** The move that ends the turn, when nothing else is legal. Default: there is never one. */
  forcedMove(view: SeatView<Options, Table>): Move | null
  /** The standard bot's choice. Default: any legal move. */
  standardMove(view: SeatView<Options, Table>, random: Random): Move
  /** Without it, the game has no expert bot. */
  expert?: Expert<Options, State, Table, Move>

  /**
   * A move as the other seats see it: without its secret fields, which `schemas.move` therefore makes optional.
   * Default: the whole move.
   */
  publicMove(move: Move): Move
  parseMove(notation: string): ParsedMove<Move>
  formatMove(move: Move): string
  /** What follows a name in a sentence, without the full stop: "played 7H on N". */
  describeMove(move: Move): string
  /** The same for all the moves of a turn, in a few words: "played 3 cards". Default: each move in turn. */
  describeTurn(moves: Move[]): string
  /** How long a match is, for an invitation. It follows "It is": "one deal". Default: nothing is said. */
  describeLength(options: Options): string | null
  /** Where the cards lie. Default: a spot for each list of cards in the table, and a note for each other field. */
  layout(scene: PublicScene<Options, Table>): GameLayout
  /** A legal move's button, and its spots in the layout. Default: its notation, and `hand` if it names a card there. */
  lookOfMove(move: Move, view: SeatView<Options, Table>): MoveLook
  /** The table, the seats and the viewer's hand, as plain text for a terminal. Default: the layout, as a list. */
  draw(scene: Scene<Options, Table>): string
}
