import { z } from 'zod'
import { idSchema, pageQuerySchema, pageSchema, seatNumberSchema, timeSchema } from './common.ts'
import { EVENT_TYPES, eventSchema } from './events.ts'
import { LIMITS } from './limits.ts'
import { summarySchema } from './matches.ts'

const FAMILIES = new Set(EVENT_TYPES.map((type) => type.replace(/\..*/, '.*')))

export const DEFAULT_WEBHOOK_EVENTS = ['match.*', 'turn.started', 'turn.reminder', 'rematch.offered']

export const webhookFormatSchema = z.enum(['standard']).meta({ id: 'WebhookFormat' })

const eventFiltersSchema = z
  .array(z.enum([...EVENT_TYPES, ...FAMILIES, '*']).meta({ id: 'EventFilter' }))
  .min(1)
  .max(40)
  .describe('Event types. `turn.*` is a whole family, and `*` is all that this webhook can take.')

export const createWebhookBodySchema = z
  .strictObject({
    url: z.string().max(LIMITS.urlCharacters),
    match: idSchema.describe('The match in which the caller has a seat.'),
    format: webhookFormatSchema.default('standard'),
    events: eventFiltersSchema.default(DEFAULT_WEBHOOK_EVENTS),
    token: z
      .string()
      .regex(/^[\x21-\x7e]{1,500}$/, 'Must be 1 to 500 ASCII characters, with no spaces.')
      .optional()
      .describe('Sent to the receiver as a bearer token.'),
  })
  .meta({ id: 'CreateWebhookRequest' })

export const webhookSchema = z
  .object({
    id: idSchema,
    url: z.string().describe('Its path is masked, except in the answer that creates it.'),
    match: idSchema.nullable(),
    format: webhookFormatSchema,
    events: z.array(z.string()),
    enabled: z.boolean(),
    disabledReason: z.string().nullable(),
    createdAt: timeSchema,
  })
  .meta({ id: 'Webhook' })

const secretSchema = z.string().describe('Verifies signatures. It is shown only this once.')

export const createdWebhookSchema = webhookSchema.extend({ secret: secretSchema }).meta({ id: 'CreatedWebhook' })
export const webhookPageSchema = pageSchema(webhookSchema, 'WebhookPage')
export const webhooksQuerySchema = pageQuerySchema.extend({ match: idSchema.optional().describe('Only this match’s.') })

export const webhookPayloadSchema = z
  .object({
    type: z.enum(EVENT_TYPES),
    timestamp: timeSchema.describe('When the event happened.'),
    data: z.object({
      seat: seatNumberSchema.describe('The seat of the webhook’s owner.'),
      match: summarySchema,
      event: eventSchema,
    }),
  })
  .meta({ id: 'WebhookPayload', description: 'The body of a `standard` webhook. It never holds a hidden card.' })

export type WebhookFormat = z.infer<typeof webhookFormatSchema>
export type CreateWebhookBody = z.infer<typeof createWebhookBodySchema>
export type Webhook = z.infer<typeof webhookSchema>
export type CreatedWebhook = z.infer<typeof createdWebhookSchema>
export type WebhooksQuery = z.infer<typeof webhooksQuerySchema>
export type WebhookPayload = z.infer<typeof webhookPayloadSchema>
