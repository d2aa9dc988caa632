import { hasUnread, lastMessageFor } from '../../match/chat.ts'
import type { Change } from '../../match/draft.ts'
import { type MatchState, seatAt, seatOf } from '../../match/state.ts'
import { isAwaitingMove } from '../../match/turns.ts'
import { seatsOf, summaryOf } from '../../match/view.ts'
import type { MatchSummary } from '../../protocol/matches.ts'
import type { InboxEntry } from '../updates.ts'

/** Stands among the players' ids as a recipient of updates. */
export const LOBBY = 'lobby'

// Lists follow these, and not each move inside a turn.
const NEWS = /^(seat|match|turn|message|rematch)\./

function isListed(match: MatchState | null): boolean {
  return match?.visibility === 'public' && match.status === 'waiting' && match.seats.some(({ kind }) => kind === 'open')
}

/** Whose lists a change makes out of date. */
export function recipientsOf(before: MatchState | null, { match, events }: Change): string[] {
  const isNews =
    !before ||
    events.some(({ raw }) => NEWS.test(raw.type)) ||
    JSON.stringify(seatsOf(before)) !== JSON.stringify(seatsOf(match))
  const players = new Set([...(before?.seats ?? []), ...match.seats].flatMap(({ player }) => player ?? []))
  if (isNews) return isListed(before) || isListed(match) ? [...players, LOBBY] : [...players]
  // A seat's settings are its own business, so only its own inbox hears that it took back a turn, or read the chat.
  const differs = (player: string, fact: (state: MatchState, seat: number | null) => boolean): boolean =>
    fact(before, seatOf(before, player)) !== fact(match, seatOf(match, player))
  return [...players].filter((player) => differs(player, isAwaitingMove) || differs(player, hasUnread))
}

export function lobbyEntry(match: MatchState): MatchSummary | null {
  return isListed(match) ? summaryOf(match) : null
}

export function inboxEntry(match: MatchState, player: string): InboxEntry | null {
  const seat = seatOf(match, player)
  if (seat === null) return null
  return {
    summary: summaryOf(match),
    seat,
    yourTurn: isAwaitingMove(match, seat),
    lastMessage: lastMessageFor(match, seat),
    readThrough: seatAt(match, seat).readThrough,
  }
}
