import * as z from 'zod'
import { idSchema, pageSchema, timeSchema } from './common.ts'
import { nameSchema } from './players.ts'

export const scopeSchema = z.enum(['read', 'play', 'full']).meta({
  id: 'Scope',
  description: '`read` sees; `play` also plays, and has webhooks of its own; `full` does everything.',
})

const tokenNameSchema = nameSchema.describe('For you to tell your tokens apart.')

export const createTokenBodySchema = z
  .strictObject({
    name: tokenNameSchema,
    scope: scopeSchema,
    match: idSchema.nullable().default(null).describe('Limits a `read` or `play` token to this match.'),
  })
  .meta({ id: 'CreateTokenRequest' })

export const recoveryBodySchema = z.strictObject({ name: tokenNameSchema }).meta({ id: 'RecoveryRequest' })

export const tokenSchema = z
  .object({
    id: idSchema,
    name: z.string(),
    scope: scopeSchema,
    match: idSchema.nullable(),
    createdAt: timeSchema,
    current: z.boolean().describe('Whether it is the token of this request.'),
    lastUsedAt: timeSchema
      .nullable()
      .describe('The start of the last day, in UTC, on which it was used. Null if no use is on record.'),
    app: z.string().nullable().describe('The `client_id` of the app that got it by OAuth.'),
    fromSignIn: z.boolean().describe('Whether a sign-in made it. Those have a limit of their own.'),
  })
  .meta({ id: 'Token' })

export const createdTokenSchema = tokenSchema
  .extend({ token: z.string().describe('It is shown only this once.') })
  .meta({ id: 'CreatedToken' })

export const tokenPageSchema = pageSchema(tokenSchema, 'TokenPage')

export type Scope = z.infer<typeof scopeSchema>
export type Grant = z.infer<typeof createTokenBodySchema>
export type Token = z.infer<typeof tokenSchema>
export type CreatedToken = z.infer<typeof createdTokenSchema>
