import * as z from 'zod'
import { cardSchema } from '../cards/schema.ts'
import { queryNumber, seatNumberSchema } from './common.ts'
import { inviteQuerySchema } from './match-requests.ts'

const spotSchema = z
  .object({
    id: z.string().describe('What a legal move’s `from` and `to` name. The caller’s hand is `hand`.'),
    label: z.string().describe('Its name, for people. It may hold a player’s name.'),
    column: z.int().min(0).describe('From 0, at the left.'),
    row: z.int().min(0).describe('From 0, at the top. The hand has the whole of the last row.'),
    cards: z.array(cardSchema).describe('The face-up cards, bottom first.'),
    faceDown: z.int().min(0).describe('How many cards lie face down, beneath those.'),
    spread: z.boolean().describe('Whether to show each face-up card. If not, the top one is enough.'),
    note: z.string().nullable().describe('A few words to go under it, such as "takes a king".'),
  })
  .meta({ id: 'Spot', description: 'A place for cards. No two share a column and a row.' })

const layoutSeatSchema = z
  .object({
    seat: seatNumberSchema,
    name: z.string(),
    note: z.string().nullable().describe('A few words to go beside the name, such as "5 cards, 12 points".'),
    toMove: z.boolean(),
  })
  .meta({ id: 'LayoutSeat' })

export const layoutSchema = z
  .object({
    columns: z.int().min(1),
    rows: z.int().min(1),
    spots: z.array(spotSchema).describe('Row by row, from the left. Empty before the start.'),
    seats: z.array(layoutSeatSchema),
    notes: z.array(z.string()).describe('Sentences to go under the table: the goal, house rules, the result.'),
  })
  .meta({ id: 'Layout', description: 'The table as a grid, so that a client can draw any game.' })

export const layoutQuerySchema = inviteQuerySchema.extend({
  at: queryNumber(0).optional().describe('The table as it was after the event with this `seq`. Without it, as it is.'),
})

export type Layout = z.infer<typeof layoutSchema>
export type Spot = z.infer<typeof spotSchema>
export type LayoutSeat = z.infer<typeof layoutSeatSchema>
