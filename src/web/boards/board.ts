import type { ComponentChildren } from 'preact'
import type { Card } from '../../cards/card.ts'
import type { GameId, LegalMove, Match, MatchEvent, Move, Options, Seat, Table } from '../../client/index.ts'
import type { Picker, Route } from './picker.ts'
import type { Setup } from './setup.ts'

/** One moment of a match, as a board draws it. */
export type Scene<Game extends GameId = GameId> = {
  [Id in Game]: {
    game: Id
    rulesVersion: number
    options: Options<Id>
    seats: Seat[]
    table: Table<Id>
    /** The seat to move. */
    turn: number | null
    /** The seat of whoever is looking. */
    viewer: number | null
    /** Each seat's cards, where they are known. */
    hands: (Card[] | null)[]
    /** What the viewer alone knows, besides their hand. */
    privateView?: object
    /** Absent from a past position. */
    turnNumber?: number
    /** The deal's number, as far as the events tell it. */
    deal?: number
    /** The match as it stands, while its seats have banks of time. */
    banks?: Pick<Match, 'seats' | 'turn'>
  }
}[Game]

export interface BoardProps<Game extends GameId = GameId> {
  scene: Scene<Game>
  /** The moves that may be picked now: none while it is another's turn, or a move is on its way. */
  moves: LegalMove<Game>[]
  onMove(move: LegalMove<Game>): void
  picker: Picker
}

export interface EventContext<Game extends GameId = GameId> {
  options: Options<Game>
  /** By seat, what to put in a sentence where a name belongs. It is shown as a link, or as "You". */
  names: string[]
  events: MatchEvent[]
}

/** What tells where a card has come from, when it cannot be seen there. */
export interface Counts {
  deal: number
  /** By seat. */
  hands?: number[]
}

/** How a deal ended. */
export interface DealSummary {
  deal: number
  /** `fate` goes on from the seat's name, as in "had no cards left". */
  seats: { fate: string; score: number; hand: Card[] }[]
}

/** All that the web table knows of one game. In its sentences, cards are written as codes, for `CardText`. */
export interface GameBoard<Game extends GameId = GameId> {
  game: Game
  setup: Setup
  /** The seats, and the cards on the table. */
  Layout(props: BoardProps<Game>): ComponentChildren
  /** The buttons for moves that are not made with a card. */
  Buttons(props: BoardProps<Game>): ComponentChildren
  Rules(props: { options: Options<Game> }): ComponentChildren
  goal(options: Options<Game>): string
  /** A sentence on how long a match is, for its invitation. */
  describeLength(options: Options<Game>): string
  /** A score with its unit, in a game that keeps one. */
  describeScore?(score: number, options: Options<Game>): string
  countsOf(scene: Scene<Game>): Counts
  /** Null for any event but the end of a deal. */
  summariseDeal?(event: MatchEvent): DealSummary | null
  /** The move that ends a turn whatever came before it, which can therefore be picked while earlier ones are unchecked. */
  closingMove?: LegalMove<Game>
  routeOf(move: Move<Game>): Route
  /** The spots on the table that a move leaves changed. */
  changedBy(move: Move<Game>): string[]
  /** A few words, such as "7H on N". */
  describeMove(notation: string): string
  /** What the player can do next. */
  advice(props: BoardProps<Game>): string
  /** Why a tap on this spot, with that one picked, did nothing. */
  whyNot(scene: Scene<Game>, spot: string, picked: string | null): string | null
  /** Replaces the server's sentence, where the players need more. */
  describeEvent?(event: MatchEvent, context: EventContext<Game>): string | null
}
