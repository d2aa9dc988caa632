import * as z from 'zod'
import { pageSchema, queryNumber } from './common.ts'

export const botLevelSchema = z.enum(['random', 'standard', 'expert']).meta({ id: 'BotLevel' })

const objectSchema: z.ZodType<object> = z.looseObject({})

export const gameInfoSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    rulesVersion: z.int(),
    minSeats: z.int(),
    maxSeats: z.int(),
    bots: z.array(botLevelSchema).describe('The levels of bot that it has.'),
    forcedMoves: z.boolean().describe('Whether a turn can be forced, so that a seat’s `autoForced` has any effect.'),
    rules: z.string().describe('The rules and rulings, as Markdown.'),
    reasons: z
      .record(z.string(), z.string())
      .describe('Each `reason` of an `illegal-move`, with its meaning. Any game may also give `not-listed`.'),
    shortOptions: objectSchema.describe('The options for a match that fits one sitting.'),
    schemas: z
      .object({ options: objectSchema, move: objectSchema, table: objectSchema, privateView: objectSchema.optional() })
      .describe('JSON Schemas of what this game defines.'),
  })
  .meta({ id: 'Game' })

export const gamePageSchema = pageSchema(gameInfoSchema, 'GamePage')

export const gameQuerySchema = z.object({
  rulesVersion: queryNumber(1).optional().describe('A match’s `rulesVersion`. Without it, the latest.'),
})

export type BotLevel = z.infer<typeof botLevelSchema>
export type GameInfo = z.infer<typeof gameInfoSchema>
