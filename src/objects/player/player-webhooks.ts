import { SECOND } from '../../protocol/durations.ts'
import type { PostOffice } from '../delivery/post-office.ts'
import type { InboxEntry, PlayerNews } from '../updates.ts'
import type { Heard } from './inbox.ts'

// An event is dated by its match's clock, which may be behind the one that dated the webhook. Better one event
// from just before the webhook was made than a call to a turn that never comes.
const CLOCK_SKEW = 5 * SECOND

/** Queues what is new in an update for the player's own webhooks. `heard` is how far earlier updates had got. */
export function queuePlayerWebhooks(
  post: PostOffice,
  { seat, summary }: InboxEntry,
  news: PlayerNews,
  heard: Heard,
  now: number,
): void {
  const { gameName, bulletins, lateCall } = news
  const late = lateCall && lateCall.event.seq > heard.lateCall ? [lateCall] : []
  for (const endpoint of post.endpoints.all()) {
    const fresh = bulletins.filter(
      ({ event }) => event.seq > heard.through && Date.parse(event.at) >= endpoint.createdAt - CLOCK_SKEW,
    )
    post.queue(endpoint, { seat, summary, gameName, bulletins: [...fresh, ...late] }, now)
  }
}
