import type { WebhookPayload } from '../protocol/webhooks.ts'

/** What an endpoint is told of one event. */
export type Notice = WebhookPayload['data']

/** A request's body and the headers that belong to it. It is stored, so that every try sends the same. */
export interface Letter {
  body: string
  headers: Record<string, string>
}

export function letterFor(notice: Notice): Letter {
  const payload: WebhookPayload = { type: notice.event.type, timestamp: notice.event.at, data: notice }
  return { body: JSON.stringify(payload), headers: { 'content-type': 'application/json' } }
}
