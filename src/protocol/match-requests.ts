import * as z from 'zod'
import { MOST_CARDS } from '../cards/pack.ts'
import { cardInputSchema } from '../cards/schema.ts'
import {
  anyMoveSchema,
  anyOptionsSchema,
  idSchema,
  limitSchema,
  numberCursorSchema,
  queryNumber,
  seatNumberSchema,
  waitSchema,
} from './common.ts'
import { partsSchema } from './drawing.ts'
import { DAY, SECOND } from './durations.ts'
import { botLevelSchema } from './games.ts'
import { inviteSchema } from './invite-code.ts'
import { LIMITS } from './limits.ts'
import { visibilitySchema } from './matches.ts'
import { lineSchema, paragraphSchema } from './text.ts'

const DAY_SECONDS = DAY / SECOND

export const entropySchema = z
  .string()
  .regex(/^[A-Za-z0-9_-]{0,64}$/, 'Must be at most 64 letters, digits, hyphens and underscores.')
  .describe('Any text of your choice, mixed into every shuffle so that the server cannot choose the deal.')

export const clockFields = {
  turnSeconds: z
    .int()
    .min(1)
    .max(30 * DAY_SECONDS)
    .nullable()
    .default(3 * DAY_SECONDS),
  maxTimeouts: z.int().min(1).max(100).default(3),
  vacationSeconds: z
    .int()
    .min(0)
    .max(90 * DAY_SECONDS)
    .optional()
    .describe('By default 14 days, or none if a turn has less than 12 hours.'),
  bankSeconds: z
    .int()
    .min(0)
    .max(90 * DAY_SECONDS)
    .default(0)
    .describe('Each seat’s reserve for the whole match, drawn on once a turn’s own time is gone.'),
}

const clockRequestSchema = z
  .strictObject(clockFields)
  .refine(({ turnSeconds, bankSeconds }) => turnSeconds !== null || bankSeconds === 0, {
    path: ['bankSeconds'],
    error: 'A bank needs a clock, and turnSeconds is null.',
  })
  .meta({ id: 'ClockRequest' })
  .transform(({ turnSeconds, maxTimeouts, vacationSeconds, bankSeconds }) => ({
    turnSeconds,
    maxTimeouts,
    vacationSeconds: vacationSeconds ?? ((turnSeconds ?? Infinity) < DAY_SECONDS / 2 ? 0 : 14 * DAY_SECONDS),
    bankSeconds,
  }))

const practiceRequestSchema = z
  .strictObject({
    seed: z.string().max(200).nullable().default(null).describe('Text whose SHA-256 is the seed.'),
    firstSeat: seatNumberSchema.nullable().default(null),
    deck: z
      .array(cardInputSchema)
      .max(MOST_CARDS)
      .default([])
      .describe('Cards to put on top of the first shuffle, top first.'),
  })
  .meta({ id: 'PracticeRequest', description: 'Fixes the deal, for tests and tutorials.' })

const metadataSchema = z
  .record(z.string(), z.string('Must be text.'))
  .refine((pairs) => Object.keys(pairs).length <= LIMITS.metadataKeys, `The limit is ${LIMITS.metadataKeys} keys.`)
  .refine(
    (pairs) => [...Object.entries(pairs).flat().join('')].length <= LIMITS.metadataCharacters,
    `The limit is ${LIMITS.metadataCharacters} characters, of keys and values together.`,
  )
  .describe(
    `Your own notes, which whoever sees the match sees: up to ${LIMITS.metadataKeys} keys, and ${LIMITS.metadataCharacters} characters in all.`,
  )

export const createMatchBodySchema = z
  .strictObject({
    game: z.string().describe('A game’s id.'),
    seats: z.int().optional().describe('By default, enough for the creator, `players` and `bots`, and at least 2.'),
    players: z.array(idSchema).max(16).optional().describe('Players for whom the next seats are reserved.'),
    organise: z.boolean().optional().describe('The creator takes no seat, and `players` start at seat 0.'),
    metadata: metadataSchema.optional(),
    bots: z.array(botLevelSchema).max(16).default([]).describe('Bots for the last seats.'),
    options: anyOptionsSchema.default({}),
    title: lineSchema(LIMITS.titleCharacters).nullable().default(null),
    visibility: visibilitySchema.default('private'),
    autoStart: z.boolean().default(true).describe('Start as soon as the last seat is filled.'),
    clock: clockRequestSchema.prefault({}),
    practice: practiceRequestSchema.nullable().default(null),
    rated: z
      .boolean()
      .default(false)
      .describe(
        'The result changes the players’ ratings. It takes a clock, and rules out `practice`, bots and autopilot.',
      ),
  })
  .meta({ id: 'CreateMatchRequest' })

export const joinBodySchema = z
  .strictObject({ invite: inviteSchema, entropy: entropySchema.optional() })
  .meta({ id: 'JoinRequest' })

export const startBodySchema = z
  .strictObject({ entropy: entropySchema.optional(), fillWith: botLevelSchema.optional() })
  .meta({ id: 'StartRequest' })

export const rematchBodySchema = z
  .strictObject({
    entropy: entropySchema.optional(),
    again: z.boolean().optional().describe('Make a new offer, if the last one was cancelled or has no seat for you.'),
    accept: z.boolean().optional().describe('If false, another’s offer is only shown, and your seat stays reserved.'),
  })
  .meta({ id: 'RematchRequest' })

export const freeSeatQuerySchema = z.object({
  player: idSchema.optional().describe('Refuse if the seat is now another’s than this player’s.'),
})

export const seatBodySchema = z
  .strictObject({
    autoForced: z.boolean().optional().describe('End at once any turn that opens with nothing else to do.'),
    autopilot: botLevelSchema.nullable().optional().describe('Have a bot play the seat, until this is null again.'),
    muted: z.boolean().optional().describe('Hide the others’ chat, earlier and later, and be told of none of it.'),
    readThrough: z
      .int()
      .min(0)
      .optional()
      .describe('The `seq` up to which you have read the chat. It only rises, and at most to `lastEvent`.'),
  })
  .meta({ id: 'SeatRequest' })

export const extendBodySchema = z
  .strictObject({
    seconds: z
      .int()
      .min(1)
      .max(7 * DAY_SECONDS)
      .describe('How much later the deadline is to be.'),
  })
  .meta({ id: 'ExtendRequest' })

export const messageBodySchema = z
  .strictObject({ text: paragraphSchema(LIMITS.messageCharacters) })
  .meta({ id: 'MessageRequest' })

export const movesBodySchema = z
  .strictObject({
    moves: z
      .array(
        z.union(
          [z.string().describe('A move in notation.'), anyMoveSchema],
          'Must be a move, as an object or in notation.',
        ),
      )
      .min(1, 'Must list at least one move.')
      .max(LIMITS.movesPerRequest, `The limit is ${LIMITS.movesPerRequest} moves a request.`),
    expectedVersion: z.int().min(0).optional().describe('Refuse the moves unless the match is at this version.'),
  })
  .meta({ id: 'MovesRequest' })

export const movesQuerySchema = z.object({
  expectedVersion: queryNumber(0).optional().describe('For a body in notation, which has no room for it.'),
})

export const previewQuerySchema = movesQuerySchema.extend({ parts: partsSchema })

export const inviteQuerySchema = z.object({ invite: inviteSchema })

export const matchQuerySchema = inviteQuerySchema.extend({
  wait: waitSchema('it is the caller’s turn or the match is over'),
  parts: partsSchema,
})

export const afterQuerySchema = inviteQuerySchema.extend({
  after: queryNumber(0).default(0).describe('Only events with a higher `seq`.'),
})

export const eventsQuerySchema = afterQuerySchema.extend({
  limit: limitSchema,
  cursor: numberCursorSchema,
  wait: waitSchema('there is an event or the match is over'),
})

export type CreateMatchBody = z.infer<typeof createMatchBodySchema>
export type JoinBody = z.infer<typeof joinBodySchema>
export type RematchBody = z.infer<typeof rematchBodySchema>
export type StartBody = z.infer<typeof startBodySchema>
export type SeatBody = z.infer<typeof seatBodySchema>
export type MovesBody = z.infer<typeof movesBodySchema>
