import * as z from 'zod'
import { cursorSchema, idSchema, limitSchema, pageSchema, queryNumber, seatNumberSchema, waitSchema } from './common.ts'
import { statusSchema, summarySchema } from './matches.ts'

const needsSchema = z.enum(['move', 'accept', 'start']).nullable()

export const inboxItemSchema = summarySchema
  .extend({
    seat: seatNumberSchema.describe('The player’s seat, which may be only reserved.'),
    change: z.int().describe('Rises across the whole inbox with each update to an item.'),
    yourTurn: z.boolean().describe('Whether the match is waiting for this player’s move.'),
    needs: needsSchema.describe(
      'What the match waits for from this player: a `move`, that they `accept` a reserved seat, or that they `start` it.',
    ),
    unread: z.boolean().describe('Whether someone else’s message lies past the seat’s `readThrough`.'),
    lastMessage: z.int().nullable().describe('The `seq` of the newest chat message from another seat.'),
  })
  .meta({ id: 'InboxItem' })

const inboxRemovalSchema = z
  .object({ id: idSchema, change: z.int(), removed: z.literal(true) })
  .meta({ id: 'InboxRemoval', description: 'On the inbox’s socket: the player has left this match, or it is deleted.' })

export const inboxFrameSchema = z.union([inboxItemSchema, inboxRemovalSchema])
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
  game: z.string().optional().describe('Only this game’s matches.'),
  opponent: idSchema.optional().describe('Only matches in which this player has another seat.'),
  since: queryNumber(0).optional().describe('Only items with a higher `change`, lowest first.'),
  limit: limitSchema,
  cursor: cursorSchema(/^\d_-?\d{1,15}_\d{1,15}$/),
  wait: waitSchema('the list is not empty'),
})

export const inboxSocketQuerySchema = z.object({
  since: queryNumber(0).default(0).describe('Only items with a higher `change`.'),
})

const organisedItemSchema = summarySchema
  .extend({ change: z.int().describe('Rises across the whole list with each update to an item.') })
  .meta({ id: 'OrganisedItem' })

export const organisedPageSchema = pageSchema(organisedItemSchema, 'OrganisedPage')

export const organisedQuerySchema = inboxQuerySchema
  .pick({ status: true, since: true, limit: true, wait: true })
  .extend({ cursor: cursorSchema(/^[01]_\d{1,15}$/) })

export const lobbyPageSchema = pageSchema(summarySchema, 'LobbyPage')

export const lobbyQuerySchema = z.object({
  game: z.string().optional().describe('Only this game’s matches.'),
  limit: limitSchema,
  cursor: cursorSchema(/^\d{15}[\w-]{1,64}$/),
})

export type InboxItem = z.infer<typeof inboxItemSchema>
export type InboxQuery = z.infer<typeof inboxQuerySchema>
export type Needs = z.infer<typeof needsSchema>
export type InboxRemoval = z.infer<typeof inboxRemovalSchema>
export type InboxFrame = z.infer<typeof inboxFrameSchema>
export type OrganisedItem = z.infer<typeof organisedItemSchema>
export type OrganisedQuery = z.infer<typeof organisedQuerySchema>
