import { noticesOf } from '../../notifications/notices.ts'
import { SECOND } from '../../protocol/durations.ts'
import type { DeliveryQueue } from '../delivery/delivery-queue.ts'
import type { InboxUpdate } from '../updates.ts'
import { standingOf } from './addressee.ts'
import type { Received } from './inbox.ts'

// An event is dated by its match's clock, which may be behind the one that dated the endpoint. Better one event
// from just before the endpoint was made than a call to a turn that never comes.
const CLOCK_SKEW = 5 * SECOND

/** Queues what is new in an update for the player's own endpoints. `earlier` is what the inbox knew before it. */
export function queueForPlayer(
  queue: DeliveryQueue,
  { entry, recent: { events, lateCall } }: InboxUpdate,
  earlier: Received,
  now: number,
): void {
  if (!entry || queue.endpoints.all().length === 0) return
  const [before, standing] = [earlier.entry && standingOf(earlier.entry), standingOf(entry)]
  const unheard = events.filter(({ event }) => event.seq > earlier.through)
  const late = lateCall && lateCall.event.seq > earlier.lateCall ? [lateCall] : []
  queue.enqueue(
    entry.summary,
    ({ createdAt }) => {
      const fresh = [...unheard.filter(({ event }) => Date.parse(event.at) >= createdAt - CLOCK_SKEW), ...late]
      return { ...standing, events: fresh, notices: noticesOf(before, standing, fresh) }
    },
    now,
  )
}
