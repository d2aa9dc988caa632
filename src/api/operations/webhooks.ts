import {
  createdWebhookSchema,
  createWebhookBodySchema,
  webhookPageSchema,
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
  description: 'Has a match call this address when something happens in it.',
  body: createWebhookBodySchema,
  bodyExample: { url: 'https://example.com/hooks/postcard', match: 'm_example', events: ['turn.started', 'match.*'] },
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
