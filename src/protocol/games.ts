import * as z from 'zod'
import { pageSchema } from './common.ts'

export const botLevelSchema = z.enum(['random', 'standard', 'expert']).meta({ id: 'BotLevel' })

const jsonSchemaSchema: z.ZodType<object> = z.looseObject({})

export const gameInfoSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    rulesVersion: z.int(),
    minSeats: z.int(),
    maxSeats: z.int(),
    bots: z.array(botLevelSchema),
    rules: z.string().describe('The rules and rulings, as Markdown.'),
    reasons: z.record(z.string(), z.string()).describe('Each `reason` of an `illegal-move`, with its meaning.'),
    schemas: z
      .object({ options: jsonSchemaSchema, move: jsonSchemaSchema, table: jsonSchemaSchema })
      .describe('JSON Schemas of what this game defines.'),
  })
  .meta({ id: 'Game' })

export const gamePageSchema = pageSchema(gameInfoSchema, 'GamePage')

export type BotLevel = z.infer<typeof botLevelSchema>
export type GameInfo = z.infer<typeof gameInfoSchema>
