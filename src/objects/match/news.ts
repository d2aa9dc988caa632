import type { Change } from '../../match/draft.ts'
import { recapOf, viewEvent } from '../../match/event-view.ts'
import { gameOf, type LoggedEvent, type MatchState, seatOf } from '../../match/state.ts'
import { summaryOf } from '../../match/view.ts'
import { type Bulletin, suitsPlayerWebhook } from '../../webhooks/notice.ts'
import type { PlayerNews } from '../updates.ts'
import type { MatchStore } from './match-store.ts'
import type { StoredMatch } from './stored-match.ts'

// A player who has been out of reach for long is told the rest in later updates.
const EVENTS_PER_UPDATE = 2000

/** A turn that the server plays by itself calls nobody. */
function isAnnounced({ raw }: LoggedEvent): boolean {
  return !('uncalled' in raw)
}

function bulletinOf(match: MatchState, event: LoggedEvent): Bulletin {
  return { event: viewEvent(match, event, 'webhook'), recap: recapOf(match, event) }
}

/** The start of a turn that its player has taken back from the server. */
function lateCall(store: MatchStore, { turn }: MatchState): LoggedEvent[] {
  return turn?.call === 'late' ? store.events(turn.startEvent - 1, turn.startEvent) : []
}

/** Queues a change's events for each seat's webhooks, and drops the webhooks of those who have left. */
export function queueSeatWebhooks(
  { post, store }: StoredMatch,
  before: MatchState | null,
  { match, events }: Change,
  now: number,
): void {
  const endpoints = post.endpoints.all()
  if (endpoints.length === 0) return
  const announced = [
    ...(before?.turn?.call === 'withheld' ? lateCall(store, match) : []),
    ...events.filter(isAnnounced),
  ]
  const news = {
    summary: summaryOf(match),
    gameName: gameOf(match).name,
    bulletins: announced.map((event) => bulletinOf(match, event)),
  }
  for (const endpoint of endpoints) {
    const seat = seatOf(match, endpoint.owner)
    if (seat === null) post.endpoints.removeWhere(({ id }) => id === endpoint.id)
    else post.queue(endpoint, { ...news, seat }, now)
  }
}

/** What a player's own webhooks may want of the events after `after`. */
export function newsForPlayer(store: MatchStore, match: MatchState, player: string, after: number): PlayerNews {
  const seat = seatOf(match, player)
  const through = seat === null ? match.lastEvent : Math.min(after + EVENTS_PER_UPDATE, match.lastEvent)
  const isTheirs = ({ raw }: LoggedEvent): boolean =>
    suitsPlayerWebhook(raw.type) && !('deadline' in raw && raw.seat !== seat)
  const events = seat === null ? [] : store.events(after, through).filter(isAnnounced).filter(isTheirs)
  const [call] = lateCall(store, match).filter(isTheirs)
  return {
    gameName: gameOf(match).name,
    through,
    bulletins: events.map((event) => bulletinOf(match, event)),
    lateCall: call ? bulletinOf(match, call) : null,
  }
}
