import * as z from 'zod'
import { idSchema, pageSchema, timeSchema } from './common.ts'
import { LIMITS } from './limits.ts'
import { attemptSchema } from './webhooks.ts'

export const subscribeBodySchema = z
  .strictObject({
    endpoint: z.string().max(LIMITS.urlCharacters),
    expirationTime: z.number().nullable().optional().describe('Ignored: the push service says when it has ended.'),
    keys: z.strictObject({
      p256dh: z.string().regex(/^[\w-]{87}=?$/, 'Must be a P-256 public key: 65 bytes, in base64url.'),
      auth: z.string().regex(/^[\w-]{22}(==)?$/, 'Must be 16 bytes, in base64url.'),
    }),
  })
  .meta({ id: 'SubscribeRequest', description: 'What a browser’s `PushSubscription.toJSON()` gives.' })

export const pushSubscriptionSchema = z
  .object({
    id: idSchema,
    service: z.string().describe('The host of its push service.'),
    createdAt: timeSchema,
    failingSince: timeSchema.nullable().describe('Null while all is well.'),
  })
  .meta({ id: 'PushSubscription' })

export const pushSubscriptionPageSchema = pageSchema(pushSubscriptionSchema, 'PushSubscriptionPage')

export const pushTestSchema = z
  .object({
    status: z.enum(['delivered', 'failed']).describe('Whether the push service took it.'),
    attempts: z.array(attemptSchema).describe('The one attempt.'),
  })
  .meta({ id: 'PushTest' })

export type SubscribeBody = z.infer<typeof subscribeBodySchema>
export type PushSubscription = z.infer<typeof pushSubscriptionSchema>
export type PushTest = z.infer<typeof pushTestSchema>
