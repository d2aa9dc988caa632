// All that crosses the wire. Postcard makes the API's checks, its spec and the moves' notation from these.
import { cardInputSchema, cardSchema, type SeatView, seatNumberSchema, z } from 'postcard/game'

const cards = z.array(cardSchema)

const options = z.strictObject({
  target: z.int().min(1).max(500).default(100).describe('The points that win the match.'),
  maxDeals: z.int().min(1).max(100).default(25).describe('The most deals in a match.'),
  knockLimit: z.int().min(0).max(10).default(10).describe('The most deadwood for a knock.'),
  ginBonus: z.int().min(0).max(50).default(25).describe('The bonus for gin.'),
  undercutBonus: z.int().min(0).max(50).default(25).describe('The bonus for an undercut.'),
})

const move = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('pass') }),
  z.strictObject({ type: z.literal('take') }),
  z.strictObject({ type: z.literal('draw') }),
  z.strictObject({ type: z.literal('discard'), card: cardInputSchema }),
  // The list is empty as the other seat sees it.
  z.strictObject({ type: z.literal('meld'), cards: z.array(cardInputSchema) }),
  z.strictObject({ type: z.literal('knock'), card: cardInputSchema }),
])

const score = z.object({
  points: z.int(),
  dealsWon: z.int(),
  bonus: z.int().describe('0 until a seat has reached the target.'),
})

export const shownHandSchema = z.object({ melds: z.array(cards), laidOff: cards, deadwood: cards })

export const winSchema = z.object({ by: z.enum(['knock', 'gin', 'undercut']), points: z.int() })

const showdown = z.object({
  knocker: seatNumberSchema,
  knock: shownHandSchema.describe('The knocker’s hand.'),
  defence: shownHandSchema.describe('The other seat’s.'),
  winner: seatNumberSchema,
  win: winSchema,
})

const table = z.object({
  deal: z.int().describe('Which deal this is, from 1.'),
  dealer: seatNumberSchema,
  phase: z.enum(['upcard', 'draw', 'discard', 'over']).describe('What the seat to move has to decide.'),
  stock: z.int().describe('How many cards are face down.'),
  discards: cards.describe('The discard pile, bottom first.'),
  justTaken: cardSchema.nullable().describe('The card taken from the discard pile in this turn.'),
  hands: z.array(z.object({ size: z.int(), known: cards.describe('Those that came from the discard pile.') })),
  scores: z.array(score),
  showdown: showdown.nullable().describe('Both hands, once a knock has ended the deal.'),
})

const privateView = z.object({
  laid: z.array(cards).describe('The melds that you have laid face down for your knock.'),
})

export const schemas = { options, move, table, privateView }

export type Options = z.output<typeof options>
export type Move = z.output<typeof move>
export type Score = z.output<typeof score>
export type ShownHand = z.output<typeof shownHandSchema>
export type Showdown = z.output<typeof showdown>
export type Win = z.output<typeof winSchema>
export type Table = z.output<typeof table>
export type PrivateView = z.output<typeof privateView>
export type View = SeatView<Options, Table, PrivateView>
