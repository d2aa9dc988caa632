import { z } from 'zod'
import { idSchema, timeSchema } from './common.ts'
import { LIMITS } from './limits.ts'
import { lineSchema } from './text.ts'

export const nameSchema = lineSchema(LIMITS.nameCharacters)

export const playerSchema = z
  .object({
    id: idSchema,
    name: z.string(),
    createdAt: timeSchema,
    awayUntil: timeSchema.nullable().describe('The end of the player’s vacation, while they are on one.'),
  })
  .meta({ id: 'Player' })

export const signUpBodySchema = z
  .strictObject({
    name: nameSchema.describe('Shown to other players. It need not be unique.'),
    signupCode: z.string().max(200).optional().describe('Needed only where the operator has set one.'),
  })
  .meta({ id: 'SignUpRequest' })

export const signedUpSchema = z
  .object({ player: playerSchema, token: z.string().describe('A `full` token. It is shown only this once.') })
  .meta({ id: 'SignedUp' })

export type Player = z.infer<typeof playerSchema>
export type SignedUp = z.infer<typeof signedUpSchema>
