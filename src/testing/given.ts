import type { Game } from '../games/game.ts'
import type { Change } from '../match/draft.ts'
import { drawMatch } from '../match/drawing.ts'
import { recapOf, viewEvent } from '../match/event-view.ts'
import type { MatchState } from '../match/state.ts'
import { viewLayout, viewMatch } from '../match/view.ts'
import type { MatchEvent } from '../protocol/events.ts'
import type { Layout } from '../protocol/layout.ts'
import type { Match } from '../protocol/matches.ts'

/** A seat, or null for a spectator. */
export type Viewer = number | null

export const viewersOf = (match: MatchState): Viewer[] => [null, ...match.seats.keys()]
export const nameOf = (viewer: Viewer): string => (viewer === null ? 'a spectator' : `seat ${viewer}`)

export interface Given {
  events: MatchEvent[]
  webhooks: MatchEvent[]
  recaps: (string | null)[]
  match: Match
  /** Pictures are drawn from this alone. */
  layout: Layout
  drawing: string
}

/** All that a viewer is given of a change. */
export function given(game: Game, { match, events }: Change, viewer: Viewer): Given {
  const view = viewMatch(game, match, { seat: viewer, inviteOrigin: null })
  const told = events.map((event) => viewEvent(game, match, event, viewer ?? 'spectator'))
  return {
    events: told,
    webhooks: events.map((event) => viewEvent(game, match, event, 'webhook')),
    recaps: events.map((event) => recapOf(match, event)),
    match: view,
    layout: viewLayout(game, match, viewer),
    drawing: drawMatch(game, view, told),
  }
}
