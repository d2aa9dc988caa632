import * as z from 'zod'
import { cardInputSchema, cardSchema } from '../index.ts'

export const SIDES = ['N', 'E', 'S', 'W'] as const
export const CORNERS = ['NE', 'SE', 'SW', 'NW'] as const
export const PILES = [...SIDES, ...CORNERS] as const

export type Pile = (typeof PILES)[number]

export const optionsSchema = z.strictObject({
  scoring: z
    .enum(['points', 'chips'])
    .default('points')
    .describe('Penalty points, where the lowest score wins, or chips, where the highest does.'),
  target: z.int().min(1).max(500).default(25).describe('The score that ends the match.'),
  maxDeals: z.int().min(1).max(200).default(50).describe('The match also ends after this many deals.'),
  handSize: z.int().min(1).max(13).default(7).describe('Cards dealt to each seat; 48 at most in all.'),
  drawFirst: z.boolean().default(false).describe('House rule: the draw opens the turn instead of ending it.'),
  compulsoryKings: z.boolean().default(false).describe('House rule: a turn cannot end with a king in hand.'),
})

const pileName = z.enum(PILES)

export const moveSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('play').describe('Play a card from your hand.'),
    card: cardInputSchema.describe('The card to play.'),
    to: pileName.describe('The pile that it goes on.'),
  }),
  z.strictObject({
    type: z.literal('move').describe('Move a whole side pile.'),
    from: pileName.describe('The side whose pile moves.'),
    to: pileName.describe('The pile that it goes on.'),
  }),
  z.strictObject({ type: z.literal('end').describe('End your turn.') }),
])

const count = z.int().min(0)
const pile = (place: string): z.ZodArray<typeof cardSchema> => z.array(cardSchema).describe(`The ${place}.`)

export const tableSchema = z.object({
  deal: z.int().min(1).describe('Which deal this is, from 1.'),
  dealer: count.describe('The seat before the one that started this deal.'),
  stock: count.describe('How many cards are left to draw.'),
  hands: z.array(count).describe('How many cards each seat holds.'),
  scores: z.array(z.int()).describe("Each seat's penalty points, or its net chips."),
  pot: count.describe('The chips in the pot; 0 when playing for points.'),
  piles: z
    .object({
      N: pile('north side'),
      E: pile('east side'),
      S: pile('south side'),
      W: pile('west side'),
      NE: pile('north-east corner'),
      SE: pile('south-east corner'),
      SW: pile('south-west corner'),
      NW: pile('north-west corner'),
    })
    .describe('The eight piles, each bottom first.'),
})

export type KingsCornersOptions = z.output<typeof optionsSchema>
export type KingsCornersMove = z.output<typeof moveSchema>
export type KingsCornersTable = z.output<typeof tableSchema>
