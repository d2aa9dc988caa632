import { DAY, isoTime, isoTimeOrNull } from '../../protocol/durations.ts'
import type { UpdateWebhookBody, Webhook, WebhookFormat } from '../../protocol/webhooks.ts'
import { type BaseTarget, type Endpoint, failingSince, HEALTHY, isEnabled, withoutBackOff } from '../endpoint.ts'
import { backOffTimes, nextAttemptAt } from '../queue.ts'

export interface WebhookTarget extends BaseTarget {
  channel: 'webhook'
  owner: string
  match: string | null
  /** It covers the matches that its owner organises, and no others. */
  organised?: boolean
  format: WebhookFormat
  events: string[]
  receiverToken: string | null
  mention: string | null
  secret: string
  oldSecrets: { secret: string; until: number }[]
  /** Of the request that made it, if that had an Idempotency-Key. */
  fingerprint?: string
}

export type StoredWebhook = Endpoint<WebhookTarget>

const OLD_SECRET_SIGNS_FOR = DAY
const OLD_SECRETS_KEPT = 4

export function signingSecrets({ secret, oldSecrets }: WebhookTarget, now: number): string[] {
  return [secret, ...oldSecrets.filter(({ until }) => until > now).map((old) => old.secret)]
}

export function withNewSecret(webhook: StoredWebhook, secret: string, now: number): StoredWebhook {
  const old = [{ secret: webhook.secret, until: now + OLD_SECRET_SIGNS_FOR }, ...webhook.oldSecrets]
  return { ...webhook, secret, oldSecrets: old.filter(({ until }) => until > now).slice(0, OLD_SECRETS_KEPT) }
}

export function editWebhook(webhook: StoredWebhook, body: UpdateWebhookBody): StoredWebhook {
  const url = new URL(body.url ?? webhook.url)
  // A token was meant for one receiver, and is not shown to another.
  const keptToken = url.origin === new URL(webhook.url).origin ? webhook.receiverToken : null
  const { events = webhook.events, mention = webhook.mention, token = keptToken, enabled } = body
  const isMended = url.href !== webhook.url || token !== webhook.receiverToken
  const health = isMended ? withoutBackOff(webhook.health) : webhook.health
  const edited = { ...webhook, url: url.href, receiverToken: token, events, mention, health }
  if (enabled === undefined) return edited
  const disabledReason = health.disabledReason ?? 'Its owner turned it off.'
  return { ...edited, health: enabled ? HEALTHY : { ...health, disabledReason } }
}

export function describeWebhook(webhook: StoredWebhook, now: number): Webhook {
  const { id, url, match, format, events, mention, health, waiting, createdAt } = webhook
  const since = failingSince(webhook)
  const next = since === null ? null : nextAttemptAt(webhook, backOffTimes(webhook))
  return {
    id,
    // For the chat services, the path is the password.
    url: `${new URL(url).origin}/***`,
    match,
    organised: webhook.organised ?? false,
    format,
    events,
    mention,
    enabled: isEnabled(webhook),
    disabledReason: health.disabledReason,
    failingSince: isoTimeOrNull(since),
    pending: waiting.length,
    nextAttemptAt: next === null ? null : isoTime(Math.max(next, now)),
    createdAt: isoTime(createdAt),
  }
}
