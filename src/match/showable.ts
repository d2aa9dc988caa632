import type { Game } from '../games/game.ts'
import { layoutFor } from '../games/layout.ts'
import { namesOf } from '../protocol/wording.ts'
import type { Change } from './draft.ts'
import { isOwnEvent, viewEvent } from './event-view.ts'
import type { MatchState } from './state.ts'
import { viewOfSeat } from './turns.ts'
import { legalMovesOf } from './view.ts'

/**
 * Throws if the game cannot show what its own rules have led to. Stored, such a change would be answered with an
 * error though it had been played, and would leave a match that nobody could open.
 */
export function assertShowable(game: Game, before: MatchState | null, { match, events }: Change): void {
  if (!match.position || match.position === before?.position) return
  for (const seat of match.seats.keys()) {
    game.hand(match.position, seat)
    game.privateView?.(match.position, seat)
  }
  const seat = match.turn?.seat
  if (seat !== undefined) {
    layoutFor(game, { ...viewOfSeat(game, match, seat), names: namesOf(match.seats) })
    legalMovesOf(game, match, seat)
  }
  for (const event of events) {
    if (!isOwnEvent(game, event.raw) && event.raw.type !== 'move.made') continue
    for (const audience of ['spectator', event.raw.seat ?? 0] as const) viewEvent(game, match, event, audience)
  }
}
