import * as z from 'zod'
import { cursorSchema, limitSchema, pageSchema, queryNumber, seatNumberSchema, waitSchema } from './common.ts'
import { statusSchema, summarySchema } from './matches.ts'

export const inboxItemSchema = summarySchema
  .extend({
    seat: seatNumberSchema.describe('The player’s seat, which may be only reserved.'),
    change: z.int().describe('Rises across the whole inbox with each update to an item.'),
    yourTurn: z.boolean().describe('Whether the match is waiting for this player’s move.'),
    lastMessage: z.int().nullable().describe('The `seq` of the newest chat message from another seat.'),
  })
  .meta({ id: 'InboxItem' })

export const inboxPageSchema = pageSchema(inboxItemSchema, 'InboxPage')

export const inboxQuerySchema = z.object({
  status: z
    .string()
    .refine(
      (list) => list.split(',').every((status) => statusSchema.safeParse(status).success),
      `Must be one or more of ${statusSchema.options.join(', ')}, with commas between.`,
    )
    .optional()
    .describe('Statuses, with commas between.'),
  turn: z.enum(['mine']).optional().describe('Only matches that are waiting for your move.'),
  since: queryNumber(0).optional().describe('Only items with a higher `change`, lowest first.'),
  limit: limitSchema,
  cursor: cursorSchema(/^\d_-?\d{1,15}_\d{1,15}$/),
  wait: waitSchema('the list is not empty'),
})

export const lobbyPageSchema = pageSchema(summarySchema, 'LobbyPage')

export const lobbyQuerySchema = z.object({
  game: z.string().optional().describe('Only this game’s matches.'),
  limit: limitSchema,
  cursor: cursorSchema(/^\d{15}[\w-]{1,64}$/),
})

export type InboxItem = z.infer<typeof inboxItemSchema>
export type InboxQuery = z.infer<typeof inboxQuerySchema>
