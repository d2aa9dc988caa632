import * as z from 'zod'
import { timeSchema } from './common.ts'
import { nameSchema } from './players.ts'
import { type Refusal, refuse } from './refusal.ts'

export const deviceNameSchema = nameSchema.describe('What the new token is called, such as the name of the device.')

export const signInCodeSchema = z
  .object({
    code: z.string().describe('12 characters, in three groups. It is shown only this once.'),
    url: z.string().describe('Opens the web table with the code filled in.'),
    expiresAt: timeSchema,
  })
  .meta({ id: 'SignInCode' })

export const codeSignInBodySchema = z
  .strictObject({ code: z.string().max(200).describe('In any case and grouping.'), name: deviceNameSchema })
  .meta({ id: 'CodeSignInRequest' })

export type SignInCode = z.infer<typeof signInCodeSchema>

export function wrongCode(): Refusal {
  return refuse('unauthenticated', 'That code is wrong, used or too old. Check it, or make a new one.')
}
