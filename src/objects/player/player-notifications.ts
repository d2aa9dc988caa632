import type { Catalogue } from '../../games/catalogue.ts'
import { type Notice, noticesOf } from '../../notifications/notices.ts'
import type { NotifiedEvent } from '../../notifications/seat-events.ts'
import { renderWebhook } from '../../notifications/webhooks/formats.ts'
import { SECOND } from '../../protocol/durations.ts'
import { publicOrigin } from '../../runtime/settings.ts'
import type { Deliveries } from '../delivery/deliveries.ts'
import type { DeliveryQueue } from '../delivery/delivery-queue.ts'
import type { Env } from '../env.ts'
import type { InboxUpdate, OrganiserUpdate } from '../updates.ts'
import { standingOf } from './addressee.ts'
import type { Received } from './inbox.ts'
import type { Invitations } from './invitations.ts'

// An event is dated by its match's clock, which may be behind the one that dated the endpoint. Better one event
// from just before the endpoint was made than a call to a turn that never comes.
const CLOCK_SKEW = 5 * SECOND

function since(createdAt: number, events: NotifiedEvent[]): NotifiedEvent[] {
  return events.filter(({ event }) => Date.parse(event.at) >= createdAt - CLOCK_SKEW)
}

/** Queues what is new in an update for the player's own endpoints. `earlier` is what the inbox knew before it. */
export function queueForPlayer(
  games: Catalogue,
  queue: DeliveryQueue,
  invitations: Invitations,
  { entry, recent: { events, lateCall } }: InboxUpdate,
  earlier: Received,
  now: number,
): void {
  if (!entry || queue.endpoints.all().length === 0) return
  const [before, standing] = [earlier.entry && standingOf(games, earlier.entry), standingOf(games, entry)]
  const unheard = events.filter(({ event }) => event.seq > earlier.through)
  const late = lateCall && lateCall.event.seq > earlier.lateCall ? [lateCall] : []
  let allowed: Notice[] | undefined
  queue.enqueue(
    entry.summary,
    ({ createdAt, channel }) => {
      const fresh = [...since(createdAt, unheard), ...late]
      const notices = noticesOf(before, standing, fresh)
      if (channel === 'webhook') return { ...standing, events: fresh, notices }
      allowed ??= invitations.screen(entry, noticesOf(before, standing, [...unheard, ...late]), now)
      const kinds = allowed.map(({ kind }) => kind)
      return { ...standing, events: fresh, notices: notices.filter(({ kind }) => kinds.includes(kind)) }
    },
    now,
  )
}

/** Queues the events after `heard` for the webhooks that the player has as an organiser. */
export function queueForOrganiser(
  { queue, webhooks }: Deliveries,
  { entry: summary, recent }: OrganiserUpdate,
  heard: number,
  env: Env,
): void {
  if (!summary) return
  const unheard = recent.events.filter(({ event }) => event.seq > heard)
  for (const webhook of webhooks.all()) {
    const events = since(webhook.createdAt, unheard)
    const change = { seat: null, summary, gameName: env.GAMES.of(summary).name, events, notices: [] }
    const deliveries = renderWebhook(webhook, change, publicOrigin(env, webhook.origin))
    if (deliveries.length > 0) queue.add(webhook, summary.id, deliveries, Date.now())
  }
}
