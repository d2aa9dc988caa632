import * as z from 'zod'
import { cursorSchema, idSchema, limitSchema, pageSchema, timeSchema } from './common.ts'
import { playerSchema } from './players.ts'
import { ratingSchema, reliabilitySchema } from './ratings.ts'

export const publicPlayerSchema = playerSchema
  .pick({ id: true, name: true, createdAt: true, invitations: true, bot: true })
  .meta({ id: 'PublicPlayer', description: 'A player, as other players see them.' })

export const ratedPlayerSchema = publicPlayerSchema
  .extend({
    ratings: z
      .record(z.string(), ratingSchema)
      .describe('By the id of each game in which they have finished a rated match.'),
    reliability: reliabilitySchema,
  })
  .meta({ id: 'RatedPlayer', description: 'A player as others see them, with their ratings.' })

export const botPageSchema = pageSchema(publicPlayerSchema, 'BotPage')

const opponentSchema = z
  .object({
    player: idSchema,
    name: z.string(),
    played: z.int().describe('Finished matches in which you both had a seat.'),
    won: z.int().describe('Those in which you ranked above them.'),
    lost: z.int(),
    drawn: z.int(),
    lastPlayedAt: timeSchema,
  })
  .meta({ id: 'Opponent' })

export const opponentPageSchema = pageSchema(opponentSchema, 'OpponentPage')

export const opponentsQuerySchema = z.object({
  player: idSchema.optional().describe('Only this player.'),
  limit: limitSchema,
  cursor: cursorSchema(/^\d{1,15}\.[\w-]{1,64}$/),
})

const blockSchema = z
  .object({
    player: idSchema,
    name: z.string().describe('As it was when you blocked them, unless they are suspended.'),
    createdAt: timeSchema,
  })
  .meta({ id: 'Block' })

export const blockPageSchema = pageSchema(blockSchema, 'BlockPage')

export type PublicPlayer = z.infer<typeof publicPlayerSchema>
export type RatedPlayer = z.infer<typeof ratedPlayerSchema>
export type Opponent = z.infer<typeof opponentSchema>
export type OpponentsQuery = z.infer<typeof opponentsQuerySchema>
export type Block = z.infer<typeof blockSchema>
