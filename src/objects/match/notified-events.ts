import type { Game } from '../../games/game.ts'
import { isIgnored, unheardBy } from '../../match/chat.ts'
import type { Change } from '../../match/draft.ts'
import { recapOf, viewEvent } from '../../match/event-view.ts'
import { type LoggedEvent, type MatchState, seatOf } from '../../match/state.ts'
import { summaryOf } from '../../match/view.ts'
import type { Endpoint } from '../../notifications/endpoint.ts'
import {
  type NotifiedEvent,
  type SeatEvents,
  suitsOrganiser,
  suitsPlayerWebhook,
} from '../../notifications/seat-events.ts'
import type { Deliveries } from '../delivery/deliveries.ts'
import type { RecentEvents } from '../updates.ts'
import type { MatchStore } from './match-store.ts'

// A player who has been out of reach for long is told the rest in later updates.
const EVENTS_PER_UPDATE = 2000

/** A turn that the server plays by itself sends no turn.started. */
function isAnnounced({ raw }: LoggedEvent): boolean {
  return !('uncalled' in raw)
}

function notified(game: Game, match: MatchState, event: LoggedEvent): NotifiedEvent {
  return { event: viewEvent(game, match, event, 'webhook'), recap: recapOf(match, event) }
}

/** The start of a turn that its player has taken back from the server. */
function lateCall(store: MatchStore, { turn }: MatchState): LoggedEvent[] {
  return turn?.call === 'late' ? store.events(turn.startEvent - 1, turn.startEvent) : []
}

/** Queues a change's events for each seat's webhooks, and drops the webhooks of those who have left. */
export function queueSeatWebhooks(
  game: Game,
  { deliveries: { queue, webhooks }, store }: { deliveries: Deliveries; store: MatchStore },
  before: MatchState | null,
  { match, events }: Change,
  now: number,
): void {
  for (const webhook of webhooks.all()) {
    const seat = seatOf(match, webhook.owner)
    if (seat === null) webhooks.remove(webhook.id)
    else queue.dropChat(webhook, match.id, unheardBy(match, seat))
  }
  if (webhooks.all().length === 0) return
  const announced = [
    ...(before?.turn?.call === 'withheld' ? lateCall(store, match) : []),
    ...events.filter(isAnnounced),
  ]
  const change = {
    summary: summaryOf(game, match),
    gameName: game.name,
    gameLength: game.describeLength(match.options),
    notices: [],
  }
  const changeFor = (endpoint: Endpoint): SeatEvents | null => {
    const seat = endpoint.channel === 'webhook' ? seatOf(match, endpoint.owner) : null
    if (seat === null) return null
    const heard = announced.filter(({ raw }) => !isIgnored(match, seat, raw))
    return { ...change, seat, events: heard.map((event) => notified(game, match, event)) }
  }
  queue.enqueue(change.summary, changeFor, now)
}

/** Someone who was only invited is not told, since a stranger could invite and free them again and again. */
function freeingOf(
  game: Game,
  store: MatchStore,
  match: MatchState,
  player: string,
  after: number,
): RecentEvents['freed'] {
  if (!match.barred.includes(player)) return undefined
  for (const { seq, raw } of store.events(after, match.lastEvent)) {
    if ('hadAccepted' in raw && raw.hadAccepted && raw.player === player)
      return { seq, seat: raw.seat, summary: summaryOf(game, match) }
  }
  return undefined
}

/** What a player's own endpoints may want of the events after `after`. */
export function recentEventsFor(
  game: Game,
  store: MatchStore,
  match: MatchState,
  player: string,
  after: number,
): RecentEvents {
  const seat = seatOf(match, player)
  if (seat === null)
    return { through: match.lastEvent, events: [], lateCall: null, freed: freeingOf(game, store, match, player, after) }
  const through = Math.min(after + EVENTS_PER_UPDATE, match.lastEvent)
  const isTheirs = ({ raw }: LoggedEvent): boolean =>
    suitsPlayerWebhook(raw.type) && !('deadline' in raw && raw.seat !== seat) && !isIgnored(match, seat, raw)
  const events = store.events(after, through).filter(isAnnounced).filter(isTheirs)
  const [call] = lateCall(store, match).filter(isTheirs)
  return {
    through,
    events: events.map((event) => notified(game, match, event)),
    lateCall: call ? notified(game, match, call) : null,
    unheard: unheardBy(match, seat),
  }
}

/** The same for the organiser, who hears of every seat's turns, and of no chat. */
export function recentEventsForOrganiser(
  game: Game,
  store: MatchStore,
  match: MatchState,
  after: number,
): RecentEvents {
  const through = Math.min(after + EVENTS_PER_UPDATE, match.lastEvent)
  const events = store.events(after, through).filter((event) => isAnnounced(event) && suitsOrganiser(event.raw.type))
  return { through, events: events.map((event) => notified(game, match, event)), lateCall: null }
}
