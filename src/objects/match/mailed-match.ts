import type { Game } from '../../games/game.ts'
import type { MailedMatch } from '../../mail/match-mails.ts'
import type { Seated } from '../../match/access.ts'
import { viewEvent } from '../../match/event-view.ts'
import { seatAt } from '../../match/state.ts'
import { viewMatch } from '../../match/view.ts'
import type { MatchStore } from './match-store.ts'

const MOST_EVENTS = 100

/** Without `withHand`, it is all as a spectator sees it. Its events follow `after`, or else the player's last move. */
export function mailedMatch(
  game: Game,
  store: MatchStore,
  { match, seat }: Seated,
  withHand: boolean,
  after: number | null,
): MailedMatch {
  const from = Math.max(after ?? seatAt(match, seat).lastMoved, match.lastEvent - MOST_EVENTS)
  return {
    match: viewMatch(game, match, { seat: withHand ? seat : null, organises: false, inviteOrigin: null }),
    seat,
    events: store
      .events(from, match.lastEvent)
      .map((event) => viewEvent(game, match, event, withHand ? seat : 'spectator')),
  }
}
