import { DAY, isoTime } from '../protocol/durations.ts'
import type { UpdateWebhookBody, Webhook, WebhookFormat } from '../protocol/webhooks.ts'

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
  oldSecrets: { secret: string; until: number }[]
  /** The address by which its owner reached this server, for links. */
  origin: string
  createdAt: number
  health: Health
}

export const HEALTHY: Health = { failures: 0, failingSince: null, notBefore: 0, disabledReason: null }

const OLD_SECRET_SIGNS_FOR = DAY
const OLD_SECRETS_KEPT = 4

export function isFailing({ health }: Endpoint): boolean {
  return health.failures > 0 || health.disabledReason !== null
}

export function signingSecrets({ secret, oldSecrets }: Endpoint, now: number): string[] {
  return [secret, ...oldSecrets.filter(({ until }) => until > now).map((old) => old.secret)]
}

export function withNewSecret(endpoint: Endpoint, secret: string, now: number): Endpoint {
  const old = [{ secret: endpoint.secret, until: now + OLD_SECRET_SIGNS_FOR }, ...endpoint.oldSecrets]
  return { ...endpoint, secret, oldSecrets: old.filter(({ until }) => until > now).slice(0, OLD_SECRETS_KEPT) }
}

export function editEndpoint(endpoint: Endpoint, { events = endpoint.events, enabled }: UpdateWebhookBody): Endpoint {
  const { health } = endpoint
  if (enabled === undefined) return { ...endpoint, events }
  const disabledReason = health.disabledReason ?? 'Its owner turned it off.'
  return { ...endpoint, events, health: enabled ? HEALTHY : { ...health, disabledReason } }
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
