import * as z from 'zod'
import { idSchema, pageQuerySchema, pageSchema, seatNumberSchema, timeSchema } from './common.ts'
import { CORE_EVENT_TYPES, type EventType, eventSchema, eventTypeSchema } from './events.ts'
import { LIMITS } from './limits.ts'
import { summarySchema } from './matches.ts'

export const DEFAULT_WEBHOOK_EVENTS = ['match.*', 'turn.started', 'turn.reminder', 'rematch.offered']

export const ORGANISER_EVENTS = ['match.*', 'seat.*', 'turn.*']
/** A call that no event stands behind, so that no wildcard covers it. */
export const INVITED = 'match.invited'
/** What a message to a chat service is logged as, if it is about a whole tournament. */
export const TOURNAMENT_NEWS = 'tournament.news'

export const webhookFormatSchema = z.enum(['standard', 'discord', 'slack', 'ntfy']).meta({ id: 'WebhookFormat' })

/** All that a webhook's `events` may name, on a server whose games add these types of event. */
export function eventFiltersWith(ownTypes: readonly string[]): string[] {
  const types = [...CORE_EVENT_TYPES, ...ownTypes]
  return [...types, ...new Set(types.map((type) => type.replace(/\..*/, '.*'))), '*', INVITED]
}

// Which filters there are depends on the server's games, so the routes check each one.
const eventFiltersSchema = z
  .array(z.string().meta({ id: 'EventFilter' }))
  .min(1)
  .max(40)
  .describe(
    'Event types. `turn.*` is a whole family, and `*` is all that this webhook can take. Neither covers `match.invited`.',
  )

const urlSchema = z.string().max(LIMITS.urlCharacters)
const receiverTokenSchema = z
  .string()
  .refine(
    (token) => /^(?:[\x21-\x7e]{1,500}|[Bb]asic [A-Za-z0-9+/]{1,492}={0,2})$/.test(token),
    'Must be 1 to 500 ASCII characters with no spaces, or "Basic " and then user:password in base64.',
  )
const mentionSchema = z.string().max(32).nullable()
const MENTION = 'A Discord user id or Slack member id, pinged on its owner’s own turns.'

export const createWebhookBodySchema = z
  .strictObject({
    url: urlSchema,
    match: idSchema
      .nullable()
      .default(null)
      .describe('A match in which the caller has a seat. Without it, the webhook covers all their matches.'),
    organised: z.boolean().optional().describe('Cover the matches that you organise, and not those that you play.'),
    format: webhookFormatSchema.default('standard'),
    events: eventFiltersSchema
      .optional()
      .describe(
        `Event types, or families such as \`turn.*\`. By default ${DEFAULT_WEBHOOK_EVENTS.join(', ')}; or with \`organised\`, ${ORGANISER_EVENTS.join(', ')}.`,
      ),
    token: receiverTokenSchema
      .optional()
      .describe('Sent to the receiver as a bearer token. One of the form `Basic …` is sent as it is.'),
    mention: mentionSchema.default(null).describe(MENTION),
  })
  .meta({ id: 'CreateWebhookRequest' })

export const updateWebhookBodySchema = z
  .strictObject({
    url: urlSchema.optional().describe('A new one ends any back-off. One on another origin drops the old `token`.'),
    token: receiverTokenSchema.nullable().optional().describe('A new one ends any back-off. Null for none.'),
    mention: mentionSchema.optional().describe(`${MENTION} Null for nobody.`),
    events: eventFiltersSchema.optional(),
    enabled: z.boolean().optional().describe('Enabling ends any back-off, and sends what failed.'),
  })
  .meta({ id: 'UpdateWebhookRequest' })

export const webhookSchema = z
  .object({
    id: idSchema,
    url: z.string().describe('Its path is masked, except in the answer that creates it.'),
    match: idSchema.nullable(),
    organised: z.boolean().describe('Whether it covers the matches that its owner organises.'),
    format: webhookFormatSchema,
    events: z.array(z.string()),
    mention: z.string().nullable().describe(MENTION),
    enabled: z.boolean(),
    disabledReason: z.string().nullable(),
    failingSince: timeSchema
      .nullable()
      .describe('When its calls, or one match’s, began to fail. Null while all is well.'),
    pending: z.int().describe('How many deliveries are waiting.'),
    nextAttemptAt: timeSchema
      .nullable()
      .describe('When it is next retried. Null while all is well, or it is disabled.'),
    createdAt: timeSchema,
  })
  .meta({ id: 'Webhook' })

const secretSchema = z.string().describe('Verifies signatures. It is shown only this once.')

export const createdWebhookSchema = webhookSchema.extend({ secret: secretSchema }).meta({ id: 'CreatedWebhook' })
export const webhookPageSchema = pageSchema(webhookSchema, 'WebhookPage')
export const webhooksQuerySchema = pageQuerySchema.extend({ match: idSchema.optional().describe('Only this match’s.') })

export const rotatedSecretSchema = z.object({ secret: secretSchema }).meta({ id: 'RotatedSecret' })

export const attemptSchema = z
  .object({
    at: timeSchema,
    status: z.int().nullable().describe('The receiver’s HTTP status, if it gave one.'),
    error: z.string().nullable().describe('Null for a success.'),
  })
  .meta({ id: 'Attempt' })

const deliveryTypeSchema: z.ZodType<EventType | 'webhook.test' | typeof INVITED | typeof TOURNAMENT_NEWS> = z.enum([
  ...CORE_EVENT_TYPES,
  'webhook.test',
  INVITED,
  TOURNAMENT_NEWS,
])

export const deliverySchema = z
  .object({
    id: idSchema.describe('Sent as `webhook-id`.'),
    type: deliveryTypeSchema,
    seq: z.int().nullable().describe('The event’s. Null for a test, an invitation or a tournament’s news.'),
    match: idSchema.nullable().describe('Or the tournament that its news is about.'),
    status: z.enum(['pending', 'delivered', 'failed', 'superseded']),
    attempts: z.array(attemptSchema),
    nextAttemptAt: timeSchema.nullable(),
  })
  .meta({ id: 'Delivery' })

export const deliveryPageSchema = pageSchema(deliverySchema, 'DeliveryPage')

const eventPayloadSchema = z
  .object({
    type: eventTypeSchema,
    timestamp: timeSchema.describe('When the event happened.'),
    data: z.object({
      seat: seatNumberSchema.describe('The seat of the webhook’s owner.'),
      match: summarySchema,
      event: eventSchema,
    }),
  })
  .meta({ id: 'EventPayload' })

const testPayloadSchema = z
  .object({
    type: z.literal('webhook.test'),
    timestamp: timeSchema,
    data: z.object({ seat: z.null(), match: z.null(), event: z.null() }),
  })
  .meta({ id: 'TestPayload' })

export const invitedPayloadSchema = z
  .object({
    type: z.literal(INVITED),
    timestamp: timeSchema,
    data: z.object({
      seat: seatNumberSchema.describe('The seat that is reserved.'),
      match: summarySchema,
      event: z.null(),
    }),
  })
  .meta({ id: 'InvitedPayload', description: 'Sent only to a webhook whose `events` name it.' })

export const organisedPayloadSchema = z
  .object({
    type: eventTypeSchema,
    timestamp: timeSchema.describe('When the event happened.'),
    data: z.object({ match: summarySchema, event: eventSchema }),
  })
  .meta({ id: 'OrganisedPayload', description: 'Sent only to a webhook that was made with `organised`.' })

export const webhookPayloadSchema = z
  .union([eventPayloadSchema, testPayloadSchema])
  .meta({ id: 'WebhookPayload', description: 'The body of a `standard` webhook. It never holds a hidden card.' })

export type Attempt = z.infer<typeof attemptSchema>
export type Delivery = z.infer<typeof deliverySchema>
export type UpdateWebhookBody = z.infer<typeof updateWebhookBodySchema>
export type WebhookFormat = z.infer<typeof webhookFormatSchema>
export type CreateWebhookBody = z.infer<typeof createWebhookBodySchema>
export type Webhook = z.infer<typeof webhookSchema>
export type CreatedWebhook = z.infer<typeof createdWebhookSchema>
export type WebhooksQuery = z.infer<typeof webhooksQuerySchema>
export type WebhookPayload = z.infer<typeof webhookPayloadSchema>
// These two stay out of that union, so that a program which asks for neither need not allow for them.
export type InvitedPayload = z.infer<typeof invitedPayloadSchema>
export type OrganisedPayload = z.infer<typeof organisedPayloadSchema>
