import type { MailTarget } from './mail-target.ts'
import type { PushTarget } from './push/subscription.ts'
import type { WebhookTarget } from './webhooks/webhook.ts'

/** What every channel knows of a place to which it sends. */
export interface BaseTarget {
  id: string
  url: string
  /** The id of the token with which it goes, or null if it outlives them all. */
  madeWith: string | null
  /** The address by which its owner reached this server, for links. */
  origin: string
  createdAt: number
}

/** One member for each channel. Secrets are included. */
export type Target = WebhookTarget | PushTarget | MailTarget

/** What a channel rendered. It is stored, so that every try sends the same. */
export interface Message {
  body: string
  headers: Record<string, string>
}

/** A delivery in an endpoint's queue. Its message is in the log, under its number, unless it is `carried`. */
export interface Waiting {
  number: number
  carried?: { id: string; message: Message }
  match: string
  /** The turn whose end makes it outdated. */
  turn?: number
  outdated?: true
  /** A later delivery with the same match and topic takes its place. */
  topic?: string
  /** When the reminder of its turn is due. */
  remindAt?: number
  /** The player whose chat it carries. */
  writer?: string
}

/** The back-off of one match's deliveries. */
export interface Hold {
  failures: number
  /** Its first failure, or if that is later, when the match's oldest delivery became the oldest. */
  since: number
  notBefore: number
  /** Another match's delivery has succeeded since, so the fault is not the endpoint's. */
  isolated: boolean
  /** Its last failure was this server's. */
  isOurs?: true
}

export interface Health {
  /** Failed rounds of retries since the last success. */
  failures: number
  failingSince: number | null
  /** Since when tries by hand have failed. It shows as failing, but brings no back-off and no disabling nearer. */
  failedByHandAt?: number
  /** Nothing but a probe is sent before this time. */
  notBefore: number
  /** When to try a match that has not failed yet, if it has a delivery with a number above `after`. */
  probe: { at: number; after: number } | null
  /** By match. */
  holds: Record<string, Hold>
  disabledReason: string | null
}

/** Where an endpoint's rows lie in its object's log. Its deliveries are numbered from 1. */
export interface LogPlace {
  range: number
  last: number
  lastAt: number
  /** No delivery up to this number is kept, unless it is still waiting. */
  prunedThrough: number
}

/** A target with its queue, oldest first. It is stored as one row, so a long queue costs no more rows to read. */
export type Endpoint<Kind extends Target = Target> = Kind & { health: Health; waiting: Waiting[]; log: LogPlace }

export const HEALTHY: Health = {
  failures: 0,
  failingSince: null,
  notBefore: 0,
  probe: null,
  holds: {},
  disabledReason: null,
}

export function isEnabled({ health }: Endpoint): boolean {
  return health.disabledReason === null
}

/** Whether the endpoint as a whole is failing, or disabled. */
export function isDown(endpoint: Endpoint): boolean {
  return endpoint.health.failures > 0 || !isEnabled(endpoint)
}

/** When the oldest failure that has not been mended began, whether of the endpoint or of one match. */
export function failingSince({ health }: Endpoint): number | null {
  const holds = Object.values(health.holds).filter(({ isOurs }) => !isOurs)
  const since = Math.min(
    health.failingSince ?? Infinity,
    health.failedByHandAt ?? Infinity,
    ...holds.map((hold) => hold.since),
  )
  return since === Infinity ? null : since
}

export function withoutBackOff({ disabledReason }: Health): Health {
  return { ...HEALTHY, disabledReason }
}
