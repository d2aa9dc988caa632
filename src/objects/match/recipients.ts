import type { Game } from '../../games/game.ts'
import { hasUnread, isIgnored, lastMessageFor, unheardBy } from '../../match/chat.ts'
import type { Change } from '../../match/draft.ts'
import { type MatchState, seatAt, seatOf } from '../../match/state.ts'
import { isAwaitingMove } from '../../match/turns.ts'
import { seatsOf, summaryOf } from '../../match/view.ts'
import type { MatchSummary } from '../../protocol/matches.ts'
import type { InboxEntry } from '../updates.ts'

/** Who keeps a list that follows a match. */
export type Recipient =
  | { kind: 'player'; id: string }
  | { kind: 'lobby' }
  | { kind: 'tournament' }
  | { kind: 'organiser' }
  | { kind: 'counts' }
  | { kind: 'ratings' }

// Lists follow these, and not each move inside a turn.
const LISTED_EVENTS = /^(seat|match|turn|message|rematch)\./

function isListed(match: MatchState | null): boolean {
  return match?.visibility === 'public' && match.status === 'waiting' && match.seats.some(({ kind }) => kind === 'open')
}

function revisionsIn({ seats, organiser }: MatchState): string {
  return [...seats, organiser].map((person) => person?.profileRevision).join()
}

function isNewsToRatings(before: MatchState | null, match: MatchState): boolean {
  if (match.contestants && match.result && !before?.result) return true
  if (!before?.matchmade || before.status !== 'waiting') return false
  return match.status === 'cancelled' || (match.status === 'waiting' && revisionsIn(before) !== revisionsIn(match))
}

/** Whose lists a change makes out of date. */
export function recipientsOf(game: Game, before: MatchState | null, { match, events }: Change): Recipient[] {
  const concernsAll =
    !before ||
    events.some(({ raw }) => LISTED_EVENTS.test(raw.type)) ||
    before.suspended !== match.suspended ||
    before.tournament?.title !== match.tournament?.title ||
    before.ratingChanges !== match.ratingChanges ||
    before.organiser?.name !== match.organiser?.name ||
    JSON.stringify(seatsOf(before)) !== JSON.stringify(seatsOf(match))
  const players = new Set([...(before?.seats ?? []), ...match.seats].flatMap(({ player }) => player ?? []))
  const ignoresAll = (player: string): boolean => {
    const seat = seatOf(match, player)
    return seat !== null && events.length > 0 && events.every(({ raw }) => isIgnored(match, seat, raw))
  }
  const everyone = [...players].filter((id) => !ignoresAll(id)).map((id) => ({ kind: 'player', id }) as const)
  const ratings: Recipient[] = isNewsToRatings(before, match) ? [{ kind: 'ratings' }] : []
  if (concernsAll) {
    const lobby: Recipient[] = isListed(before) || isListed(match) ? [{ kind: 'lobby' }] : []
    const organiser: Recipient[] = match.organiser?.player ? [{ kind: 'organiser' }] : []
    const counts: Recipient[] = before?.status === match.status ? [] : [{ kind: 'counts' }]
    const tournament: Recipient[] = match.tournament && match.result && !before?.result ? [{ kind: 'tournament' }] : []
    return [...everyone, ...lobby, ...organiser, ...counts, ...ratings, ...tournament]
  }
  // A seat's settings are its own business, so only its own inbox hears that it took back a turn, or read or muted the chat.
  const differs = (player: string, fact: (state: MatchState, seat: number | null) => unknown): boolean =>
    fact(before, seatOf(before, player)) !== fact(match, seatOf(match, player))
  const affected = everyone.filter(
    ({ id }) =>
      differs(id, (state, seat) => isAwaitingMove(game, state, seat)) ||
      differs(id, hasUnread) ||
      differs(id, (state, seat) => seat !== null && lastMessageFor(state, seat)) ||
      differs(id, (state, seat) => seat !== null && unheardBy(state, seat).join()),
  )
  // A new revision may be a block, and the lobby hides a table from those whom its players have blocked.
  const lobby: Recipient[] = isListed(match) && revisionsIn(before) !== revisionsIn(match) ? [{ kind: 'lobby' }] : []
  return [...affected, ...lobby, ...ratings]
}

export function lobbyEntry(game: Game, match: MatchState): MatchSummary | null {
  return isListed(match) ? summaryOf(game, match) : null
}

export function inboxEntry(game: Game, match: MatchState, player: string): InboxEntry | null {
  const seat = seatOf(match, player)
  if (seat === null) return null
  return {
    summary: summaryOf(game, match),
    seat,
    yourTurn: isAwaitingMove(game, match, seat),
    lastMessage: lastMessageFor(match, seat),
    readThrough: seatAt(match, seat).readThrough,
    turns: seatAt(match, seat).turns,
  }
}
