import type { NewDelivery } from '../../../notifications/channel.ts'
import type { Endpoint } from '../../../notifications/endpoint.ts'
import { renderTournamentPush } from '../../../notifications/push/payload.ts'
import { withoutRepeats } from '../../../notifications/queue.ts'
import type { TournamentNotice } from '../../../notifications/tournament-notices.ts'
import { renderTournamentChat } from '../../../notifications/webhooks/formats.ts'
import type { NotificationSettings } from '../../../protocol/notifications.ts'
import { TOURNAMENT_NEWS } from '../../../protocol/webhooks.ts'
import { publicOrigin } from '../../../runtime/settings.ts'
import type { PlayerCore } from '../core.ts'
import { deliveryOfJob } from '../mail/jobs.ts'

function deliveriesFor(
  endpoint: Endpoint,
  notice: TournamentNotice,
  origin: string,
  { mail }: NotificationSettings,
): NewDelivery[] {
  switch (endpoint.channel) {
    case 'webhook':
      return renderTournamentChat(endpoint, notice, origin)
    case 'push': {
      const message = renderTournamentPush(notice, origin)
      return endpoint.match === null ? [{ type: TOURNAMENT_NEWS, seq: null, topic: 'tournament', message }] : []
    }
    case 'mail':
      return endpoint.role === 'confirmed' && mail === 'turns' ? [deliveryOfJob({ kind: 'tournament', notice })] : []
  }
}

/** Queues a tournament's news for each of the player's endpoints that a person reads. */
export function announce(
  { env, deliveries: { queue } }: PlayerCore,
  notice: TournamentNotice,
  settings: NotificationSettings,
): void {
  const rendered = queue.endpoints.all().map((endpoint) => ({
    endpoint,
    deliveries: deliveriesFor(endpoint, notice, publicOrigin(env, endpoint.origin), settings),
  }))
  for (const { endpoint, deliveries } of withoutRepeats(rendered))
    if (deliveries.length > 0) queue.add(endpoint, notice.tournament.id, deliveries, Date.now())
}
