import * as z from 'zod'
import { cardSchema } from '../cards/schema.ts'
import { anyOptionsSchema, idSchema, seatNumberSchema } from './common.ts'
import { movedBySchema } from './events.ts'
import { entropySchema } from './match-requests.ts'
import { outReasonSchema, resultSchema, seatSchema } from './matches.ts'

export const RECORD_FORMAT_VERSION = 1

// Tools such as PowerShell rewrite a saved record's times with the local offset.
const savedTimeSchema = z.iso.datetime({ offset: true })
const digestSchema = z.string().regex(/^[0-9a-f]{64}$/, 'Must be 64 hex digits.')

export const practiceSchema = z
  .object({ seed: z.string().nullable(), firstSeat: seatNumberSchema.nullable(), deck: z.array(cardSchema) })
  .meta({ id: 'Practice' })

export const recordSchema = z
  .object({
    format: z.literal('postcard-record'),
    formatVersion: z.literal(RECORD_FORMAT_VERSION),
    id: idSchema,
    game: z.string(),
    rulesVersion: z.int(),
    options: anyOptionsSchema,
    seats: z.array(seatSchema),
    practice: practiceSchema.nullable(),
    result: resultSchema.nullable().describe('Null for a cancelled match.'),
    fairness: z.object({
      algorithm: z.literal('shuffle-v1'),
      commitment: digestSchema,
      seed: digestSchema,
      entropy: z.array(entropySchema),
    }),
    moves: z.array(z.object({ seat: seatNumberSchema, notation: z.string(), by: movedBySchema, at: savedTimeSchema })),
    outs: z.array(
      z.object({
        seat: seatNumberSchema,
        reason: outReasonSchema,
        afterMoves: z.int().min(0).describe('How many moves had been played.'),
        at: savedTimeSchema,
      }),
    ),
  })
  .meta({ id: 'Record', description: 'All that is needed to replay and check a match with no server.' })

export type Practice = z.infer<typeof practiceSchema>
export type MatchRecord = z.infer<typeof recordSchema>
