import type { z } from 'zod'
import type { Card } from '../cards/card.ts'
import type { CardEvent, OwnEvent, OwnEventType } from './events.ts'
import type { Expert } from './expert.ts'
import type { GameLayout, MoveLook, PrivateLayout, PublicScene } from './layout.ts'

/** Gives the match's shuffle number `index` (from 1) of these cards, top first. A match uses each number once. */
export type Shuffle = (index: number, cards: readonly Card[]) => Card[]

/** Gives a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number

export type AnyPrivateView = object | undefined

/** All that one seat may know of the present position. */
export interface SeatView<Options = object, Table = object, Private = AnyPrivateView> {
  seat: number
  options: Options
  table: Table
  /** In pack order. */
  hand: Card[]
  /** Undefined in a game that has none. */
  privateView: Private
}

/** The cards from which a move's list is picked, and how many it takes. */
export interface CardPick {
  cards: Card[]
  min: number
  max: number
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

/** What a text drawing shows. `seat` and `hand` are null for a spectator, who has no private view either. */
export interface Scene<Options = object, Table = object, Private = AnyPrivateView> {
  options: Options
  table: Table
  names: string[]
  seat: number | null
  hand: Card[] | null
  privateView?: Private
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
  Private = AnyPrivateView,
> {
  id: string
  name: string
  /** Default: 1. */
  rulesVersion: number
  minSeats: number
  maxSeats: number
  /** The rules and rulings, as Markdown. */
  rules: string
  /** Every `reason` that `check` can give, with its meaning. Default: only Postcard's own, `not-listed`. */
  reasons: Readonly<Record<string, string>>
  /** `options` fills in defaults; `move` takes any spelling of a card and gives the usual one. */
  schemas: {
    options: z.ZodType<Options>
    move: z.ZodType<Move>
    table: z.ZodType<Table>
    privateView?: z.ZodType<Private>
  }
  /** Its own types of event, each from `defineEvent`. Default: none. */
  events: readonly Events[]
  /** The options for a match that fits one sitting. Default: none. */
  shortOptions: Partial<Options>

  /** Every card of a match, once for each copy. Default: the usual 52. */
  pack(options: Options, seats: number): readonly Card[]
  /** Says why these options do not suit this many seats, if they do not. Default: they do. */
  checkOptions(options: Options, seats: number): { option: string; detail: string } | null
  start(setup: Setup<Options>, shuffle: Shuffle): Step<State, Table, Events>
  /** Plays, for the seat to move, a move that `check` has passed. */
  apply(state: State, move: Move, shuffle: Shuffle): Step<State, Table, Events>

  /** What everyone may see. */
  table(state: State): Table
  /** A seat's cards. Postcard puts them in pack order. */
  hand(state: State, seat: number): Card[]
  /** What else this seat knows, and the others do not. It needs `schemas.privateView`. */
  privateView?(state: State, seat: number): Private
  /**
   * The hidden cards on whose place the rules themselves make something public depend: the 2C, where its holder leads.
   * `move` is about to be played, or is null for the position as it stands. Only `checkGame` asks. Default: none.
   */
  givesAway(state: State, move: Move | null): readonly Card[]
  /** `number` counts from 1 over the whole match, and rises whenever a new turn begins. */
  turn(state: State): { seat: number; number: number }
  ending(state: State): Ending | null
  /** Each seat's standing so far: higher is better, and equal numbers tie. */
  standings(state: State): number[]
  /** Each seat's score as players would give it, for lists of matches. Everyone sees it. Default: there is none. */
  scores(state: State): number[] | null

  // These six take the view of the seat to move.
  /** Never empty. A move whose cards are picked needs only one legal example. */
  legalMoves(view: SeatView<Options, Table, Private>): Move[]
  /** For a legal move with a list of `cards`: what a player may put there instead. Default: nothing, so each is listed. */
  pickOf(move: Move, view: SeatView<Options, Table, Private>): CardPick | null
  /** Says why a move is illegal, or why picked cards will not do. What `legalMoves` does not offer is refused anyway. */
  check(view: SeatView<Options, Table, Private>, move: Move): Illegal | null
  /** Whether a legal move ends the turn or turns up a card that the player has not seen. Default: every move does. */
  isFinal(view: SeatView<Options, Table, Private>, move: Move): boolean
  /** The move that ends the turn, when nothing else is legal. Without it, there is never one. */
  forcedMove?(view: SeatView<Options, Table, Private>): Move | null
  /** The standard bot's choice. Default: any legal move. */
  standardMove(view: SeatView<Options, Table, Private>, random: Random): Move
  /** Without it, the game has no expert bot. */
  expert?: Expert<Options, State, Table, Move, Private>

  /**
   * A move as the other seats see it: without its secrets, so `schemas.move` must allow an empty list or a missing field.
   * Default: the whole move.
   */
  publicMove(move: Move): Move
  /** Default, with `formatMove`: the move's `type`, and then its fields in the order of its schema. */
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
  /** The private view's spots, which go above the hand, and its notes. Default: as for the table. */
  privateLayout(privateView: NonNullable<Private>, scene: PublicScene<Options, Table> & { hand: Card[] }): PrivateLayout
  /** The order in which a hand is shown, such as `acesHigh`. Default: pack order, which the API's `hand` keeps anyway. */
  sortHand(hand: Card[], scene: PublicScene<Options, Table>): Card[]
  /** A legal move's button, and its spots in the layout. Default: its notation, and `hand` if it names a card there. */
  lookOfMove(move: Move, view: SeatView<Options, Table, Private>): MoveLook
  /** The table, the seats and the viewer's hand, as plain text for a terminal. Default: the layout, as a list. */
  draw(scene: Scene<Options, Table, Private>): string
}
