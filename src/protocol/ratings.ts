import * as z from 'zod'
import { cursorSchema, idSchema, limitSchema, pageSchema, timeSchema } from './common.ts'
import { LIMITS } from './limits.ts'

const strengthShape = {
  rating: z.int().describe('Everyone starts at 1500.'),
  deviation: z.int().describe('How far off the rating may be: one standard deviation.'),
}
const playedSchema = z.int().describe('How many rated matches of this game they have finished.')

export const ratingSchema = z
  .object({
    ...strengthShape,
    provisional: z.boolean().describe('Whether too little is known yet for a place on the leaderboard.'),
    played: playedSchema,
  })
  .meta({ id: 'Rating' })

export const reliabilitySchema = z
  .object({ turns: z.int(), onTime: z.int().describe('How many of them did not expire.') })
  .meta({
    id: 'Reliability',
    description: `Of a player’s last ${LIMITS.reliabilityTurns} turns with a clock against people.`,
  })

export const ratingChangeSchema = z.object({ before: z.int(), after: z.int() }).meta({ id: 'RatingChange' })

const leaderboardEntrySchema = z
  .object({
    rank: z.int().describe('From 1.'),
    player: idSchema,
    name: z.string(),
    bot: z.boolean(),
    ...strengthShape,
    played: playedSchema,
  })
  .meta({ id: 'LeaderboardEntry' })

export const leaderboardPageSchema = pageSchema(leaderboardEntrySchema, 'LeaderboardPage')

export const leaderboardQuerySchema = z.object({
  bots: z.enum(['only']).optional().describe('List bot accounts, in place of people.'),
  limit: limitSchema,
  cursor: cursorSchema(/^\d{1,9}~-?\d{1,9}(\.\d{1,25})?~[\w-]{1,64}$/),
})

const ratingPointSchema = z
  .object({ at: timeSchema, ...strengthShape })
  .meta({ id: 'RatingPoint', description: 'A rating as one match left it.' })

export const ratingHistoryPageSchema = pageSchema(ratingPointSchema, 'RatingHistoryPage')

export const findMatchBodySchema = z
  .strictObject({ game: z.string().describe('A game’s id.') })
  .meta({ id: 'FindMatchRequest' })

export type Rating = z.infer<typeof ratingSchema>
export type Reliability = z.infer<typeof reliabilitySchema>
export type RatingChange = z.infer<typeof ratingChangeSchema>
export type LeaderboardEntry = z.infer<typeof leaderboardEntrySchema>
export type LeaderboardQuery = z.infer<typeof leaderboardQuerySchema>
export type RatingPoint = z.infer<typeof ratingPointSchema>
