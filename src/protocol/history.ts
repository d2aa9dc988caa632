import * as z from 'zod'
import { cardSchema } from '../cards/schema.ts'
import { anyPrivateViewSchema } from '../games/schemas.ts'
import { anyTableSchema, limitSchema, numberCursorSchema, pageSchema, queryNumber, seatNumberSchema } from './common.ts'
import { afterQuerySchema } from './match-requests.ts'

export const positionSchema = z
  .object({
    seq: z.int().describe('The `seq` of a `deal.started` or a `move.made`.'),
    turn: seatNumberSchema.nullable().describe('The seat to move. Null after a move that ends a deal or the match.'),
    table: anyTableSchema,
    hands: z
      .array(z.array(cardSchema).nullable())
      .describe('Each seat’s cards. Until the match is over, all but the caller’s own are null.'),
    privateViews: z
      .array(anyPrivateViewSchema.nullable())
      .optional()
      .describe('By seat, and shown as `hands` are. Absent in a game that has none.'),
  })
  .meta({ id: 'Position', description: 'The cards once an event, and what it set off, had happened.' })

export const positionPageSchema = pageSchema(positionSchema, 'PositionPage')
export const positionsQuerySchema = afterQuerySchema.extend({ limit: limitSchema, cursor: numberCursorSchema })

export const adviceSchema = z
  .object({
    seat: seatNumberSchema.describe('The seat to move.'),
    moves: z.array(z.string()).describe('In notation. The last is final.'),
  })
  .meta({ id: 'Advice', description: 'What the expert would play, knowing only what that seat knew.' })

export const adviceQuerySchema = z.object({
  at: queryNumber(0)
    .optional()
    .describe('A position’s `seq`, once the match is over. Without it, the present position.'),
})

export type Position = z.infer<typeof positionSchema>
export type Advice = z.infer<typeof adviceSchema>
