// A small game that no server offers. It uses all that the two real games do not: a deal of one card at a time, a
// private move, a verb that another game has too, a secret event, and every default. It has no expert and no board.
import * as z from 'zod'
import { type Card, inPackOrder, PACK, rankValue, withCard, withoutCard } from '../../src/cards/card.ts'
import { cardInputSchema, cardSchema } from '../../src/cards/schema.ts'
import { plural } from '../../src/cards/words.ts'
import { defineGame } from '../../src/games/define-game.ts'
import { defineEvent } from '../../src/games/events.ts'
import type { Shuffle, Step } from '../../src/games/game.ts'
import { parsedAs, readCard, readMove } from '../../src/games/notation.ts'
import { ofSeat } from '../../src/games/seats.ts'

const MANUAL = `# Tricks

Each seat passes a card, face down, to the next. Then each plays a card in turn, and the first of the highest rank
takes the trick, for a point a card. Most points win.

| Notation | JSON | Move |
| --- | --- | --- |
| \`pass 7H\` | \`{"type":"pass","card":"7H"}\` | Pass a card. |
| \`play 7H\` | \`{"type":"play","card":"7H"}\` | Play to the trick. |

| Option | Meaning |
| --- | --- |
| \`deals\` | How many deals are played. |

## The table

| Field | Meaning |
| --- | --- |
| \`passing\` | Whether cards are still to be passed. |
| \`trick\` | The cards played to this trick. |
| \`points\` | Each seat's points. |
`

const schemas = {
  options: z.strictObject({ deals: z.int().min(1).max(9).default(2) }),
  move: z.discriminatedUnion('type', [
    z.strictObject({ type: z.literal('pass'), card: cardInputSchema.optional() }),
    z.strictObject({ type: z.literal('play'), card: cardInputSchema }),
  ]),
  table: z.object({ passing: z.boolean(), trick: z.array(cardSchema), points: z.array(z.int()) }),
}

const events = [
  defineEvent({
    type: 'card.received',
    description: 'A seat picked up the card that it received.',
    data: { card: cardSchema.nullable() },
    redact: ({ card }, { viewer, seat }) => ({ card: viewer === seat ? card : null }),
    text: ({ card }, { actor }) => `${actor} received ${card ?? 'a card'}.`,
  }),
  defineEvent({
    type: 'trick.won',
    description: 'A seat took a trick.',
    data: { points: z.int() },
    text: ({ points }, { actor }) => `${actor} won ${plural(points, 'point')}.`,
  }),
]

type Move = z.output<typeof schemas.move>
type Table = z.output<typeof schemas.table>
type TricksStep = Step<State, Table, (typeof events)[number]>

export interface State extends Table {
  deals: number
  deal: number
  hands: Card[][]
  passed: Card[]
  aside: Card[]
  turn: { seat: number; number: number }
}

const table = ({ passing, trick, points }: State): Table => ({ passing, trick, points })
const isDealOver = ({ hands }: State): boolean => hands.every((hand) => hand.length === 0)

function dealNext(
  before: Pick<State, 'deals' | 'deal' | 'points' | 'turn'>,
  size: number,
  shuffle: Shuffle,
): TricksStep {
  const deal = before.deal + 1
  const aside = shuffle(deal, PACK)
  const seats = before.points.length
  const dealt = aside.splice(0, size * seats)
  const hands = before.points.map((_, seat) => inPackOrder(dealt.filter((_, index) => index % seats === seat)))
  const state = { ...before, deal, hands, aside, passing: true, passed: [], trick: [] }
  const drawn = hands.map((cards, seat) => ({ type: 'cards.drawn' as const, seat, cards, faceUp: false }))
  return { state, events: [{ type: 'deal.started', deal, table: table(state) }, ...drawn] }
}

function play(before: State, { type, card }: Move): TricksStep {
  if (!card) throw new Error('A legal move names its card.')
  const { seat, number } = before.turn
  const seats = before.hands.length
  const next = (seat + 1) % seats
  const hands = before.hands.with(seat, withoutCard(ofSeat(before.hands, seat), card))
  const state = { ...before, hands, turn: { seat: next, number: number + 1 } }
  const laid = [...before.passed, ...before.trick, card]
  if (laid.length < seats) return { state: { ...state, [type === 'pass' ? 'passed' : 'trick']: laid }, events: [] }

  // The round has come full circle, so `next` laid the first card.
  if (type === 'pass') {
    const received = laid.map((card, index) => ({
      type: 'card.received' as const,
      seat: (next + index + 1) % seats,
      card,
    }))
    for (const { seat, card } of received) hands[seat] = withCard(ofSeat(hands, seat), card)
    return { state: { ...state, passing: false, passed: [] }, events: received }
  }
  const ranks = laid.map(rankValue)
  const winner = (next + ranks.indexOf(Math.max(...ranks))) % seats
  const points = state.points.with(winner, ofSeat(state.points, winner) + seats)
  return {
    state: { ...state, points, trick: [], aside: [...state.aside, ...laid], turn: { ...state.turn, seat: winner } },
    events: [{ type: 'trick.won', seat: winner, points: seats }],
  }
}

function tricksWith(rulesVersion: number, handSize: number) {
  return defineGame({
    id: 'tricks',
    name: 'Tricks',
    rulesVersion,
    minSeats: 2,
    maxSeats: 4,
    rules: `${MANUAL}\nA hand has ${handSize} cards.\n`,
    schemas,
    events,
    start: ({ options: { deals }, seats, firstSeat }, shuffle) =>
      dealNext(
        { deals, deal: 0, points: Array(seats).fill(0), turn: { seat: firstSeat, number: 1 } },
        handSize,
        shuffle,
      ),
    apply(before: State, move, shuffle): TricksStep {
      const { state, events } = play(before, move)
      if (!isDealOver(state) || state.deal === state.deals) return { state, events }
      const dealt = dealNext(state, handSize, shuffle)
      return { state: dealt.state, events: [...events, ...dealt.events], scored: state }
    },
    table,
    hand: (state, seat) => ofSeat(state.hands, seat),
    turn: (state) => state.turn,
    ending: (state) => (isDealOver(state) ? 'played-out' : null),
    standings: (state) => state.points,
    legalMoves: ({ hand, table }) =>
      hand.map((card): Move => (table.passing ? { type: 'pass', card } : { type: 'play', card })),
    publicMove: (move): Move => (move.type === 'pass' ? { type: 'pass' } : move),
    parseMove: (notation) =>
      readMove<Move>(notation, {
        pass: (words) =>
          words[0] ? readCard(words, '', (card) => ({ type: 'pass', card })) : parsedAs({ type: 'pass' }),
        play: (words) => readCard(words, 'Name a card, as in "play 7H".', (card) => ({ type: 'play', card })),
      }),
    formatMove: ({ type, card }) => (card ? `${type} ${card}` : type),
    describeMove: ({ type, card }) => `${type}ed ${card ?? 'a card'}`,
  })
}

export const tricks = tricksWith(1, 3)
export const tricks2 = tricksWith(2, 5)
