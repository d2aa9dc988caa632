import { isoTime, isoTimeOrNull } from '../../protocol/durations.ts'
import type { PushSubscription, SubscribeBody } from '../../protocol/push.ts'
import { type BaseTarget, type Endpoint, failingSince } from '../endpoint.ts'

export interface PushTarget extends BaseTarget {
  channel: 'push'
  keys: SubscribeBody['keys']
  /** The one match of which it is told, if its token is so limited. */
  match: string | null
}

export function describeSubscription(subscription: Endpoint<PushTarget>): PushSubscription {
  const { id, url, createdAt } = subscription
  return {
    id,
    service: new URL(url).host,
    createdAt: isoTime(createdAt),
    failingSince: isoTimeOrNull(failingSince(subscription)),
  }
}
