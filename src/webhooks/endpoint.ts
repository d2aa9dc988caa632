import { isoTime } from '../protocol/durations.ts'
import type { EventType } from '../protocol/events.ts'
import type { Webhook, WebhookFormat } from '../protocol/webhooks.ts'

export interface Health {
  /** Failed attempts since the last success. */
  failures: number
  failingSince: number | null
  /** Nothing is sent before this time. */
  notBefore: number
  disabledReason: string | null
}

/** A webhook as it is stored, secrets included. */
export interface Endpoint {
  id: string
  owner: string
  /** The id of the `play` token that made it, and with which it goes. Null if a `full` token did. */
  madeWith: string | null
  match: string | null
  url: string
  format: WebhookFormat
  events: string[]
  receiverToken: string | null
  secret: string
  createdAt: number
  health: Health
}

export const HEALTHY: Health = { failures: 0, failingSince: null, notBefore: 0, disabledReason: null }

export function matchesFilter(filter: string, type: EventType): boolean {
  return filter.endsWith('*') ? type.startsWith(filter.slice(0, -1)) : filter === type
}

export function describeEndpoint({ id, url, match, format, events, health, createdAt }: Endpoint): Webhook {
  const { disabledReason } = health
  // For the chat services, the path is the password.
  const masked = `${new URL(url).origin}/***`
  return {
    id,
    url: masked,
    match,
    format,
    events,
    enabled: disabledReason === null,
    disabledReason,
    createdAt: isoTime(createdAt),
  }
}
