import { pageQuerySchema } from '../../protocol/common.ts'
import {
  createdWebhookSchema,
  createWebhookBodySchema,
  deliveryPageSchema,
  deliverySchema,
  rotatedSecretSchema,
  updateWebhookBodySchema,
  webhookPageSchema,
  webhookSchema,
  webhooksQuerySchema,
} from '../../protocol/webhooks.ts'
import { noAnswerSchema, operation, PLAIN } from './operation.ts'

const common = { ...PLAIN, tag: 'Webhooks', access: 'play', forOneMatch: true } as const

export const createWebhook = operation({
  ...common,
  id: 'createWebhook',
  method: 'POST',
  path: '/v1/webhooks',
  summary: 'Create a webhook',
  description:
    'Without `match`, it covers all your matches, present and future, and takes `match.*`, `seat.*`, `message.posted`, `rematch.offered` and your own `turn.*`. With `match`, it is your seat’s, and takes any event of that match.',
  body: createWebhookBodySchema,
  bodyExample: { url: 'https://example.com/hooks/postcard', events: ['turn.started', 'match.*'] },
  status: 201,
  answer: createdWebhookSchema,
  problems: ['not-found', 'not-seated', 'limit-reached'],
})

export const listWebhooks = operation({
  ...common,
  id: 'listWebhooks',
  method: 'GET',
  path: '/v1/webhooks',
  summary: 'List your webhooks',
  description:
    'Oldest first, with each address’s path masked and no secret. A `play` token sees only those that it made.',
  query: webhooksQuerySchema,
  answer: webhookPageSchema,
  problems: [],
})

export const deleteWebhook = operation({
  ...common,
  id: 'deleteWebhook',
  method: 'DELETE',
  path: '/v1/webhooks/{id}',
  summary: 'Delete a webhook',
  description: 'Stops the webhook, and drops its log and whatever it had still to send.',
  status: 204,
  answer: noAnswerSchema,
  problems: ['not-found'],
})

export const getWebhook = operation({
  ...common,
  id: 'getWebhook',
  method: 'GET',
  path: '/v1/webhooks/{id}',
  summary: 'Get a webhook',
  description: 'With its address’s path masked, no secret, and the reason if it has been disabled.',
  answer: webhookSchema,
  problems: ['not-found'],
})

export const updateWebhook = operation({
  ...common,
  id: 'updateWebhook',
  method: 'PATCH',
  path: '/v1/webhooks/{id}',
  summary: 'Change a webhook',
  description: 'Changes its event types, or turns it off or on. Turned on, it is sent what it missed.',
  body: updateWebhookBodySchema,
  bodyExample: { enabled: true },
  answer: webhookSchema,
  problems: ['not-found'],
})

export const testWebhook = operation({
  ...common,
  id: 'testWebhook',
  method: 'POST',
  path: '/v1/webhooks/{id}/test',
  summary: 'Send a test',
  description: 'Sends a `webhook.test` once, and answers with how that went. A success ends any back-off.',
  answer: deliverySchema,
  problems: ['not-found'],
})

export const rotateWebhookSecret = operation({
  ...common,
  id: 'rotateWebhookSecret',
  method: 'POST',
  path: '/v1/webhooks/{id}/rotate',
  summary: 'Rotate the secret',
  description: 'Gives a new secret. For 24 hours, each call is signed with the old one too.',
  answer: rotatedSecretSchema,
  problems: ['not-found'],
})

export const listDeliveries = operation({
  ...common,
  id: 'listDeliveries',
  method: 'GET',
  path: '/v1/webhooks/{id}/deliveries',
  summary: 'List deliveries',
  description: 'The last 30 days’ deliveries, newest first, each with its attempts.',
  query: pageQuerySchema,
  answer: deliveryPageSchema,
  problems: ['not-found'],
})

export const retryDelivery = operation({
  ...common,
  id: 'retryDelivery',
  method: 'POST',
  path: '/v1/webhooks/{id}/deliveries/{delivery}/retry',
  summary: 'Retry a delivery',
  description:
    'Sends it again now, with the same id and body, and answers with how that went. A success ends any back-off.',
  answer: deliverySchema,
  problems: ['not-found'],
})
