// No real game, but all that is hard for the default board: long hands, long and many piles, a move of each shape,
// options of each kind, and a layout that can be made to fail. Only a discard changes the cards.
import {
  type Card,
  cardInputSchema,
  cardSchema,
  defineGame,
  type GameLayout,
  type MoveLook,
  ofSeat,
  packOf,
  plural,
  withoutCard,
  z,
} from '../../src/games/index.ts'

const MANUAL = `# Jumble
Discard your hand. The **first** to do so wins, with a 7H or <b onclick="alert(1)">without</b>.
## Turns
* Do anything,
  * such as [this](javascript:alert(1)).
* Then rest.

<script>alert(1)</script>
`

const PACK = packOf({ copies: 4, jokers: 8 })

const schemas = {
  options: z.strictObject({
    handSize: z.int().min(1).max(26).default(3),
    piles: z.int().min(1).max(12).default(2),
    pileSize: z.int().min(0).max(20).default(3),
    look: z.enum(['sound', 'throws', 'nonsense']).default('sound'),
    stake: z.number().nullable().default(null).describe('What a point is worth.'),
    wild: z.array(cardSchema).default([]),
    target: z.union([z.literal(50), z.literal(100)]).default(50),
  }),
  move: z.discriminatedUnion('type', [
    z.strictObject({ type: z.enum(['discard', 'bury', 'take']), card: cardInputSchema }),
    z.strictObject({ type: z.enum(['draw', 'tap', 'cut', 'rest', 'stray']) }),
    z.strictObject({ type: z.enum(['pair', 'name']), cards: z.array(cardInputSchema) }),
  ]),
  table: z.object({
    stock: z.int(),
    discards: z.array(cardSchema),
    piles: z.array(z.array(cardSchema)),
    hands: z.array(z.int()),
  }),
}

type Move = z.output<typeof schemas.move>

const LOOKS: Record<Move['type'], [label: string, from: string | null, to: string | null]> = {
  discard: ['Discard', 'hand', 'discards'],
  bury: ['Bury', 'hand', 'discards'],
  take: ['Take', 'pile-0', 'hand'],
  draw: ['Draw', 'stock', 'hand'],
  tap: ['Tap the discards', null, 'discards'],
  cut: ['Cut the stock', 'stock', null],
  rest: ['Rest', null, null],
  stray: ['Stray', 'nowhere', 'elsewhere'],
  pair: ['Pair', 'hand', 'pile-0'],
  name: ['Name a card', null, null],
}

export const jumble = defineGame({
  id: 'jumble',
  name: 'Jumble',
  minSeats: 2,
  maxSeats: 6,
  rules: MANUAL,
  schemas,
  shortOptions: { handSize: 3 },
  describeLength: ({ handSize }) => `one hand of ${plural(handSize, 'card')}`,
  pack: () => PACK,
  start({ options, seats, firstSeat }, shuffle) {
    const stock = shuffle(1, PACK)
    const hands = Array.from({ length: seats }, () => stock.splice(0, options.handSize))
    const piles = Array.from({ length: options.piles }, (_, pile) => stock.splice(0, pile % 2 ? 3 : options.pileSize))
    const discards: Card[] = []
    return { state: { stock, hands, piles, discards, turn: { seat: firstSeat, number: 1 } }, events: [] }
  },
  apply(state, move) {
    const { seat, number } = state.turn
    const turn = { seat: (seat + 1) % state.hands.length, number: number + 1 }
    if (move.type !== 'discard') return { state: { ...state, turn }, events: [] }
    const hands = state.hands.with(seat, withoutCard(ofSeat(state.hands, seat), move.card))
    return { state: { ...state, turn, hands, discards: [...state.discards, move.card] }, events: [] }
  },
  table: ({ stock, discards, piles, hands }) => ({
    stock: stock.length,
    discards,
    piles,
    hands: hands.map(({ length }) => length),
  }),
  hand: (state, seat) => ofSeat(state.hands, seat),
  turn: (state) => state.turn,
  ending: ({ hands }) => (hands.some((hand) => hand.length === 0) ? 'played-out' : null),
  standings: ({ hands }) => hands.map(({ length }) => -length),
  legalMoves: ({ hand, table }): Move[] => [
    ...hand.flatMap((card) => (['discard', 'bury'] as const).map((type) => ({ type, card }))),
    ...ofSeat(table.piles, 0).map((card) => ({ type: 'take' as const, card })),
    ...(['draw', 'tap', 'cut', 'rest', 'stray'] as const).map((type) => ({ type })),
    ...(hand.length > 1 ? [{ type: 'pair' as const, cards: hand.slice(0, 2) }] : []),
    { type: 'name', cards: ['AS'] },
  ],
  pickOf: ({ type }) => (type === 'name' ? { cards: ['AS', 'KS', 'QS'], min: 1, max: 1 } : null),
  reasons: { queen: 'A queen was named.' },
  check: (_, move) =>
    move.type === 'name' && move.cards.includes('QS') ? { reason: 'queen', detail: 'Name no queen.' } : null,
  describeMove: (move) => `chose to ${Object.values(move).flat().join(' ')}`,
  layout({ options, table }): GameLayout {
    // A server stores no match whose layout throws there.
    if (options.look === 'throws' && 'document' in globalThis) throw new Error('No layout today.')
    if (options.look === 'nonsense') return JSON.parse('{"grid":[[{"id":"odd","cards":["ZZ",null]}]]}')
    const stock = { id: 'stock', label: 'Stock', faceDown: table.stock }
    const discards = { id: 'discards', label: 'Discards', cards: table.discards, spread: false, note: 'takes any card' }
    const piles = table.piles.map((cards, pile) => ({ id: `pile-${pile}`, label: `Pile ${pile + 1}`, cards }))
    return {
      grid: [piles, [stock, null, discards]],
      seatNotes: table.hands.map((count) => plural(count, 'card')),
      notes: ['The first empty hand wins.'],
    }
  },
  lookOfMove(move): MoveLook {
    const [label, from, to] = LOOKS[move.type]
    return { label: 'card' in move ? `${label} ${move.card}` : label, from, to }
  },
})
