import {
  acesHigh,
  type Card,
  cardInputSchema,
  cardSchema,
  defineEvent,
  defineGame,
  HAND,
  ofSeat,
  packOf,
  plural,
  RANKS,
  rankOf,
  rankValue,
  type SeatView,
  type Step,
  SUIT_NAMES,
  SUITS,
  suitOf,
  withoutCard,
  z,
} from 'postcard/game'
import { RULES } from './rules.ts'

const schemas = {
  options: z.strictObject({ handSize: z.int().min(3).max(13).default(13).describe('Cards in each hand') }),
  move: z.strictObject({ type: z.literal('play'), card: cardInputSchema }),
  table: z.object({
    trumps: z.enum(SUITS),
    stock: z.int(),
    prize: cardSchema.nullable(),
    led: cardSchema.nullable(),
    lastTrick: z.array(cardSchema),
    points: z.array(z.int()),
  }),
}

const events = [
  defineEvent({
    type: 'trick.won',
    description: 'A seat took a trick.',
    data: { scores: z.boolean() },
    text: ({ scores }, { actor }) => `${actor} won the trick${scores ? ', and a point' : ''}.`,
  }),
  defineEvent({
    type: 'prize.turned',
    description: 'The next prize was turned up.',
    data: { card: cardSchema },
    text: ({ card }) => `The next prize is ${card}.`,
  }),
]

type Options = z.output<typeof schemas.options>
type Move = z.output<typeof schemas.move>
type Table = z.output<typeof schemas.table>
type Played = Step<State, Table, (typeof events)[number]>

/** The whole truth, as plain JSON. Players get only what `table` and `hand` take from it. */
export interface State extends Omit<Table, 'stock'> {
  hands: Card[][]
  stock: Card[]
  earlierTricks: Card[]
  turn: { seat: number; number: number }
}

/** The highest ranks, as many as a hand has cards. That makes two hands, and as much again to draw. */
const pack = ({ handSize }: Options): Card[] => packOf({ ranks: [...RANKS.slice(1), 'A' as const].slice(-handSize) })

const strength = (card: Card): number => (rankOf(card) === 'A' ? 14 : rankValue(card))

function beats(card: Card, led: Card, trumps: Table['trumps']): boolean {
  return suitOf(card) === suitOf(led) ? strength(card) > strength(led) : suitOf(card) === trumps
}

function table({ trumps, stock, prize, led, lastTrick, points }: State): Table {
  return { trumps, stock: stock.length, prize, led, lastTrick, points }
}

function playable({ hand, table: { led } }: SeatView<Options, Table>): Card[] {
  const following = hand.filter((card) => led && suitOf(card) === suitOf(led))
  return following.length > 0 ? following : hand
}

/** The winner takes the prize, the loser the card under it, and the next prize is turned up. */
function drawAfterTrick(state: State, winner: number): Played {
  const [hidden, prize = null, ...stock] = state.stock
  const won = state.prize
  if (!won || !hidden) return { state, events: [] }
  const hands = state.hands.map((hand, seat) => [...hand, seat === winner ? won : hidden])
  return {
    state: { ...state, hands, prize, stock },
    events: [
      { type: 'cards.drawn', seat: winner, cards: [won], faceUp: true },
      { type: 'cards.drawn', seat: 1 - winner, cards: [hidden], faceUp: false },
      ...(prize ? [{ type: 'prize.turned' as const, card: prize }] : []),
    ],
  }
}

function apply(before: State, { card }: Move): Played {
  const { led, turn } = before
  const hands = before.hands.with(turn.seat, withoutCard(ofSeat(before.hands, turn.seat), card))
  const number = turn.number + 1
  if (!led) return { state: { ...before, hands, led: card, turn: { seat: 1 - turn.seat, number } }, events: [] }

  const winner = beats(card, led, before.trumps) ? turn.seat : 1 - turn.seat
  const scores = before.prize === null
  const taken: State = {
    ...before,
    hands,
    led: null,
    lastTrick: [led, card],
    earlierTricks: [...before.earlierTricks, ...before.lastTrick],
    points: before.points.map((points, seat) => (scores && seat === winner ? points + 1 : points)),
    turn: { seat: winner, number },
  }
  const { state, events } = drawAfterTrick(taken, winner)
  return { state, events: [{ type: 'trick.won', seat: winner, scores }, ...events] }
}

/** Wins as cheaply as it can when the trick is worth it, and otherwise plays its poorest card. */
function standardMove(view: SeatView<Options, Table>): Move {
  const { trumps, prize, led } = view.table
  const worth = (card: Card): number => strength(card) + (suitOf(card) === trumps ? 20 : 0)
  const cards = playable(view).toSorted((a, b) => worth(a) - worth(b))
  const winning = led
    ? cards.find((card) => beats(card, led, trumps))
    : cards.findLast((card) => suitOf(card) !== trumps)
  const card = (!prize || worth(prize) > 11 ? winning : null) ?? cards[0]
  if (!card) throw new Error('The seat to move has no cards.')
  return { type: 'play', card }
}

export const game = defineGame({
  id: 'my-game',
  name: 'My Game',
  minSeats: 2,
  maxSeats: 2,
  rules: RULES,
  schemas,
  events,
  shortOptions: { handSize: 7 },
  pack,

  start({ options, firstSeat }, shuffle): Played {
    const [prize = null, ...stock] = shuffle(1, pack(options))
    const hands = [stock.splice(0, options.handSize), stock.splice(0, options.handSize)]
    const state: State = {
      hands,
      stock,
      prize,
      trumps: (prize && suitOf(prize)) ?? 'S',
      led: null,
      lastTrick: [],
      earlierTricks: [],
      points: [0, 0],
      turn: { seat: firstSeat, number: 1 },
    }
    const dealt = hands.map((cards, seat) => ({ type: 'cards.drawn' as const, seat, cards, faceUp: false }))
    return { state, events: [{ type: 'deal.started', deal: 1, table: table(state) }, ...dealt] }
  },
  apply,

  table,
  hand: (state, seat) => ofSeat(state.hands, seat),
  turn: (state) => state.turn,
  ending: ({ hands }) => (hands.flat().length === 0 ? 'played-out' : null),
  standings: (state) => state.points,
  scores: (state) => state.points,

  legalMoves: (view) => playable(view).map((card): Move => ({ type: 'play', card })),
  reasons: { 'follow-suit': 'You hold a card of the suit that was led.' },
  check: (view, { card }) =>
    view.hand.includes(card) && !playable(view).includes(card)
      ? { reason: 'follow-suit', detail: `${view.table.led} was led, and you must follow suit.` }
      : null,
  standardMove,
  describeMove: ({ card }) => `played ${card}`,

  layout: ({ table: { trumps, stock, prize, led, lastTrick, points } }) => ({
    grid: [
      [
        { id: 'prize', label: 'Prize', cards: prize ? [prize] : [], faceDown: stock },
        { id: 'trick', label: 'Trick', cards: led ? [led] : [] },
        { id: 'last-trick', label: 'Last trick', cards: lastTrick },
      ],
    ],
    seatNotes: points.map((count) => plural(count, 'point')),
    notes: [
      `Trumps are ${SUIT_NAMES[trumps]}.`,
      prize ? 'The trick’s winner takes the prize. Tricks do not score yet.' : 'Each trick scores a point.',
    ],
  }),
  sortHand: acesHigh,
  lookOfMove: ({ card }) => ({ label: `Play ${card}`, from: HAND, to: 'trick' }),
})
