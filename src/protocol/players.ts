import * as z from 'zod'
import { idSchema, timeSchema } from './common.ts'
import { LIMITS } from './limits.ts'
import { reservedNameFor } from './names.ts'
import { lineSchema } from './text.ts'

// An offset can carry a time past this, where RFC 3339 has no way to write it in UTC.
const YEAR_10000 = Date.UTC(10_000, 0)

export const nameSchema = lineSchema(LIMITS.nameCharacters)

export const playerNameSchema = nameSchema.superRefine((name, context) => {
  const reserved = name.length <= 2 * LIMITS.nameCharacters && reservedNameFor(name)
  if (reserved)
    context.addIssue({ code: 'custom', message: `Reads as “${reserved}”, which Postcard uses itself. Choose another.` })
})
const botSchema = z.boolean().describe('Whether the account is a program.')
const invitationsSchema = z.enum(['anyone', 'nobody']).describe('Who may reserve a seat for the player.')

export const playerSchema = z
  .object({
    id: idSchema,
    name: z.string(),
    createdAt: timeSchema,
    awayUntil: timeSchema.nullable().describe('The end of the player’s vacation, while they are on one.'),
    invitations: invitationsSchema,
    bot: botSchema,
    suspended: z.boolean().describe('Whether the operator has suspended the account.'),
  })
  .meta({ id: 'Player' })

export const signUpBodySchema = z
  .strictObject({
    name: playerNameSchema.describe('Shown to other players. It need not be unique.'),
    signupCode: z.string().max(200).optional().describe('Needed only where the operator has set one.'),
  })
  .meta({ id: 'SignUpRequest' })

export const updateMeBodySchema = z
  .strictObject({
    name: playerNameSchema.optional().describe('Takes a `full` token.'),
    awayUntil: z.iso
      .datetime({ offset: true, error: 'Must be a time such as 2027-01-31T18:00:00Z, or null.', abort: true })
      .refine((time) => Date.parse(time) < YEAR_10000, 'Must be before the year 10000 in UTC.')
      .nullable()
      .optional()
      .describe('Stops your clocks until then. Null, or a time that has passed, ends the vacation.'),
    invitations: invitationsSchema.optional(),
    bot: botSchema
      .optional()
      .describe('Say that the account is a program. Takes a `full` token, and cannot be unset after a rated match.'),
  })
  .meta({ id: 'UpdateMeRequest' })

export const signedUpSchema = z
  .object({ player: playerSchema, token: z.string().describe('A `full` token. It is shown only this once.') })
  .meta({ id: 'SignedUp' })

export type Player = z.infer<typeof playerSchema>
export type UpdateMeBody = z.infer<typeof updateMeBodySchema>
export type SignedUp = z.infer<typeof signedUpSchema>
