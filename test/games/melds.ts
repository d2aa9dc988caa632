// A small rummy that no server offers. It has what Tricks lacks: a double pack with jokers, moves whose cards are
// picked, a private view, a first lead that gives a card away, and the default notation.
import {
  type Card,
  cardInputSchema,
  cardSchema,
  defineEvent,
  defineGame,
  JOKER,
  ofSeat,
  packOf,
  plural,
  rankValue,
  type Step,
  withoutCard,
  withoutCards,
  z,
} from '../../src/games/index.ts'

const MANUAL = `# Melds

Each seat passes two cards to the next. Then whoever holds the 2C begins. A turn is any number of melds, which are two
to four cards of one rank, where a joker is any rank, and then a discard or a peek at the stock's top card.
A meld must leave a card in hand, and a discard draws a new one. The match ends when the stock is empty, and most melded cards win.

| Notation | JSON | Move |
| --- | --- | --- |
| \`pass 7H 7H\` | \`{"type":"pass","cards":["7H","7H"]}\` | Pass two cards. |
| \`meld 7H 7S JK\` | \`{"type":"meld","cards":["7H","7S","JK"]}\` | Lay down a meld. |
| \`discard 7H\` | \`{"type":"discard","card":"7H"}\` | Discard, and draw. |
| \`peek\` | \`{"type":"peek"}\` | Look at the stock's top card, and set it aside. |
`

const PACK = packOf({ copies: 2, jokers: 4, ranks: ['A', '2', '3', '4', '5', '6', '7'] })
const cards = z.array(cardInputSchema)

const schemas = {
  options: z.strictObject({ handSize: z.int().min(3).max(13).default(7) }),
  move: z.discriminatedUnion('type', [
    z.strictObject({ type: z.literal('pass'), cards }),
    z.strictObject({ type: z.literal('meld'), cards }),
    z.strictObject({ type: z.literal('discard'), card: cardInputSchema }),
    z.strictObject({ type: z.literal('peek') }),
  ]),
  table: z.object({
    passing: z.boolean(),
    stock: z.int(),
    discards: z.array(cardSchema),
    melds: z.array(z.array(cardSchema)),
  }),
  privateView: z.object({ peeked: z.array(cardSchema) }),
}

const peeked = defineEvent({
  type: 'stock.peeked',
  description: 'A seat looked at a card of the stock.',
  data: { card: cardSchema.nullable() },
  redact: ({ card }, { viewer, seat }) => ({ card: viewer === seat ? card : null }),
  text: ({ card }, { actor }) => `${actor} saw ${card ?? 'a card'}.`,
})

type Move = z.output<typeof schemas.move>
type Table = z.output<typeof schemas.table>

interface State {
  hands: Card[][]
  passed: Card[][]
  peeked: Card[][]
  melds: Card[][]
  stock: Card[]
  discards: Card[]
  passing: boolean
  turn: { seat: number; number: number }
}

type MeldsStep = Step<State, Table, typeof peeked>

const table = ({ passing, stock, discards, melds }: State): Table => ({ passing, stock: stock.length, discards, melds })
const isMeld = (list: Card[]): boolean => new Set(list.filter((card) => card !== JOKER).map(rankValue)).size <= 1
const added = (lists: Card[][], seat: number, more: Card[]): Card[][] =>
  lists.with(seat, [...ofSeat(lists, seat), ...more])

function pass(state: State, list: Card[]): MeldsStep {
  const passed = [...state.passed, list]
  const seats = state.hands.length
  if (passed.length < seats) return { state: { ...state, passed }, events: [] }
  // The turn has come round to the seat that passed first.
  const drawn = passed.map((cards, index) => ({
    type: 'cards.drawn' as const,
    seat: (state.turn.seat + index + 1) % seats,
    cards,
    faceUp: false,
  }))
  const hands = drawn.reduce((all, { seat, cards }) => added(all, seat, cards), state.hands)
  const seat = Math.max(
    0,
    hands.findIndex((hand) => hand.includes('2C')),
  )
  return { state: { ...state, hands, passed: [], passing: false, turn: { ...state.turn, seat } }, events: drawn }
}

function apply(before: State, move: Move): MeldsStep {
  const { seat, number } = before.turn
  const hand = ofSeat(before.hands, seat)
  const turn = { seat: (seat + 1) % before.hands.length, number: number + 1 }
  if (move.type === 'pass' || move.type === 'meld') {
    const hands = before.hands.with(seat, withoutCards(hand, move.cards))
    if (move.type === 'pass') return pass({ ...before, hands, turn }, move.cards)
    return { state: { ...before, hands, melds: added(before.melds, seat, move.cards) }, events: [] }
  }
  const [top, stock] = [before.stock.slice(0, 1), before.stock.slice(1)]
  if (move.type === 'peek') {
    const state = { ...before, stock, turn, peeked: added(before.peeked, seat, top) }
    return { state, events: [{ type: 'stock.peeked', seat, card: top[0] ?? null }] }
  }
  const hands = before.hands.with(seat, [...withoutCard(hand, move.card), ...top])
  return {
    state: { ...before, stock, turn, hands, discards: [...before.discards, move.card] },
    events: [{ type: 'cards.drawn', seat, cards: top, faceUp: false }],
  }
}

export const melds = defineGame({
  id: 'melds',
  name: 'Melds',
  minSeats: 2,
  maxSeats: 4,
  rules: MANUAL,
  schemas,
  events: [peeked],
  reasons: { 'not-a-meld': 'The cards are not of one rank.' },
  pack: () => PACK,
  start({ options, seats, firstSeat }, shuffle): MeldsStep {
    const stock = shuffle(1, PACK)
    const hands = Array.from({ length: seats }, () => stock.splice(0, options.handSize))
    const none = hands.map(() => [])
    const turn = { seat: firstSeat, number: 1 }
    const state = { hands, passed: [], peeked: none, melds: none, stock, discards: [], passing: true, turn }
    const drawn = hands.map((cards, seat) => ({ type: 'cards.drawn' as const, seat, cards, faceUp: false }))
    return { state, events: [{ type: 'deal.started', deal: 1, table: table(state) }, ...drawn] }
  },
  apply,
  table,
  hand: (state, seat) => ofSeat(state.hands, seat),
  privateView: (state, seat) => ({ peeked: ofSeat(state.peeked, seat) }),
  givesAway: ({ passing }) => (passing ? ['2C'] : []),
  turn: (state) => state.turn,
  ending: ({ stock }) => (stock.length === 0 ? 'played-out' : null),
  standings: (state) => state.melds.map(({ length }) => length),
  legalMoves({ hand, table }): Move[] {
    if (table.passing) return [{ type: 'pass', cards: hand.slice(0, 2) }]
    const pairs = hand.flatMap((card, index) => hand.slice(index + 1).map((other) => [card, other]))
    return [
      ...pairs.filter((pair) => hand.length > 2 && isMeld(pair)).map((cards): Move => ({ type: 'meld', cards })),
      ...hand.map((card): Move => ({ type: 'discard', card })),
      { type: 'peek' },
    ]
  },
  pickOf: ({ type }, { hand }) => ({ cards: hand, min: 2, max: type === 'pass' ? 2 : Math.min(4, hand.length - 1) }),
  check: (_, move) =>
    move.type === 'meld' && !isMeld(move.cards)
      ? { reason: 'not-a-meld', detail: `${move.cards.join(' ')} are not of one rank.` }
      : null,
  isFinal: (_, { type }) => type !== 'meld',
  publicMove: (move): Move => (move.type === 'pass' ? { type: 'pass', cards: [] } : move),
  describeMove(move) {
    if (move.type === 'pass') return `passed ${move.cards.join(' ') || plural(2, 'card')}`
    if (move.type === 'meld') return `melded ${move.cards.join(' ')}`
    return move.type === 'peek' ? 'peeked' : `discarded ${move.card}`
  },
})
