import type { Catalogue } from '../../../games/catalogue.ts'
import type { Notice } from '../../../notifications/notices.ts'
import { noticesOf } from '../../../notifications/notices.ts'
import { freedNotice } from '../../../notifications/sentence.ts'
import { renderWebhook } from '../../../notifications/webhooks/formats.ts'
import { publicOrigin } from '../../../runtime/settings.ts'
import type { Deliveries } from '../../delivery/deliveries.ts'
import type { DeliveryQueue } from '../../delivery/delivery-queue.ts'
import type { Env } from '../../env.ts'
import type { MatchNews, OrganisedNews } from '../feature.ts'
import type { Invitations } from '../people/invitations.ts'
import { standingOf } from './addressee.ts'

/** Queues what is new in an update for the player's own endpoints. */
export function queueForPlayer(
  games: Catalogue,
  queue: DeliveryQueue,
  invitations: Invitations,
  { match, entry, earlier, recent: { events, lateCall, freed, unheard = [] } }: MatchNews,
  now: number,
): void {
  if (freed && freed.seq > earlier.through) {
    const about = { seat: freed.seat, summary: freed.summary, ...games.wordsFor(freed.summary) }
    queue.enqueue(about.summary, () => ({ ...about, events: [], notices: [freedNotice(about, freed.seq)] }), now)
  }
  if (!entry || queue.endpoints.all().length === 0) return
  for (const endpoint of queue.endpoints.all()) queue.dropChat(endpoint, match, unheard)
  const [before, standing] = [earlier.entry && standingOf(games, earlier.entry), standingOf(games, entry)]
  const unseen = events.filter(({ event }) => event.seq > earlier.through)
  const late = lateCall && lateCall.event.seq > earlier.lateCall ? [lateCall] : []
  const fresh = [...unseen, ...late]
  const notices = noticesOf(before, standing, fresh)
  let screened: Notice[] | undefined
  queue.enqueue(
    entry.summary,
    ({ channel }) => {
      if (channel === 'webhook') return { ...standing, events: fresh, notices }
      screened ??= invitations.screen(entry, notices, now)
      return { ...standing, events: fresh, notices: screened }
    },
    now,
  )
}

/** Queues the events after `heard` for the webhooks that the player has as an organiser. */
export function queueForOrganiser(
  { queue, webhooks }: Deliveries,
  { entry: summary, recent, heard }: OrganisedNews,
  env: Env,
): void {
  if (!summary) return
  const events = recent.events.filter(({ event }) => event.seq > heard)
  for (const webhook of webhooks.all()) {
    const change = { seat: null, summary, ...env.GAMES.wordsFor(summary), events, notices: [] }
    const deliveries = renderWebhook(webhook, change, publicOrigin(env, webhook.origin))
    if (deliveries.length > 0) queue.add(webhook, summary.id, deliveries, Date.now())
  }
}
