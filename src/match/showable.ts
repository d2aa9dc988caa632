import type { Game } from '../games/game.ts'
import type { Change } from './draft.ts'
import { isOwnEvent, viewEvent } from './event-view.ts'
import type { MatchState } from './state.ts'
import { legalMovesOf } from './view.ts'

/**
 * Throws if the game cannot show what its own rules have led to. Stored, such a change would leave a match that
 * nobody could open. While a turn goes on, its mover's answer has shown as much, having been made first.
 */
export function assertShowable(game: Game, before: MatchState | null, { match, events }: Change): void {
  const { position, turn } = match
  if (!position || position === before?.position) return
  for (const event of events) {
    const { raw } = event
    if (isOwnEvent(game, raw)) {
      for (const audience of ['spectator', raw.seat ?? 0] as const) viewEvent(game, match, event, audience)
    } else if (raw.type === 'move.made') {
      for (const move of [raw.move, game.publicMove(raw.move)]) game.describeMove(move)
    }
  }
  if (!turn || turn.number === before?.turn?.number) return
  for (const seat of match.seats.keys()) {
    game.hand(position, seat)
    game.privateView?.(position, seat)
  }
  legalMovesOf(game, match, turn.seat)
}
