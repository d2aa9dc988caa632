import type { Change } from '../../match/draft.ts'
import { viewEvent } from '../../match/event-view.ts'
import { type LoggedEvent, type MatchState, seatOf } from '../../match/state.ts'
import { summaryOf } from '../../match/view.ts'
import type { LiveMatch } from './live-match.ts'

/** A turn that the server plays by itself calls nobody. */
export function isCall({ happening }: LoggedEvent): boolean {
  return !('uncalled' in happening)
}

/** Queues a change's events for each seat's webhooks, and drops the webhooks of those who have left. */
export function queueSeatWebhooks(
  { post, store }: LiveMatch,
  before: MatchState | null,
  { match, events }: Change,
  now: number,
): void {
  const endpoints = post.endpoints.all()
  if (endpoints.length === 0) return
  const { turn } = match
  const takenBack = turn?.call === 'late' && before?.turn?.call === 'withheld'
  const news = takenBack ? store.events(turn.startEvent - 1, turn.startEvent) : events.filter(isCall)
  const summary = summaryOf(match)
  const seen = news.map((event) => viewEvent(match, event, 'webhook'))
  for (const endpoint of endpoints) {
    const seat = seatOf(match, endpoint.owner)
    if (seat === null) post.endpoints.removeWhere(({ id }) => id === endpoint.id)
    else
      post.queue(
        endpoint,
        seen.map((event) => ({ seat, match: summary, event })),
        now,
      )
  }
}
