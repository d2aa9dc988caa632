// `postcard/game`: all that a game is written with. Postcard's own games use nothing else.
export * as z from 'zod'
export {
  acesHigh,
  type Card,
  type Colour,
  colourOf,
  inPackOrder,
  isCard,
  JOKER,
  PACK,
  RANKS,
  type Rank,
  rankOf,
  rankValue,
  SUIT_NAMES,
  SUITS,
  type Suit,
  suitName,
  suitOf,
  withCard,
  withoutCard,
  withoutCards,
} from '../cards/card.ts'
export { type PackRecipe, packOf } from '../cards/pack.ts'
export { quote } from '../cards/quote.ts'
export { cardInputSchema, cardSchema } from '../cards/schema.ts'
export { parseCard } from '../cards/spelling.ts'
export { listed, plural } from '../cards/words.ts'
export { defineGame } from './define-game.ts'
export { type Cell, cardLines, grid, handLines, wrap } from './drawing.ts'
export { type CardEvent, defineEvent, type OwnEvent } from './events.ts'
export { type Expert, type Knowledge, type SeenEvent, shuffled } from './expert.ts'
export type {
  CardPick,
  Ending,
  Game,
  Illegal,
  ParsedMove,
  Random,
  Scene,
  SeatView,
  Setup,
  Shuffle,
  Step,
} from './game.ts'
export {
  type GameLayout,
  type GameSpot,
  HAND,
  type MoveLook,
  type PrivateLayout,
  type PublicScene,
} from './layout.ts'
export { parsedAs, parseError, type Reader, readCard, readCards, readMove, readTwoCards } from './notation.ts'
export { anyTableSchema, seatNumberSchema } from './schemas.ts'
export { ofSeat } from './seats.ts'
