import type { Game, Scene } from '../games/game.ts'
import { type GameLayout, HAND, layoutFor, PLAIN_LOOK, type ViewersLayout } from '../games/layout.ts'
import { ofSeat } from '../games/seats.ts'
import type { Layout, Spot } from '../protocol/layout.ts'
import type { MatchSummary } from '../protocol/matches.ts'
import { describeCancelled, describeResult, namesOf } from '../protocol/wording.ts'
import { withFallback } from './fallback.ts'

/** The cards as one viewer sees them. `seat` is the side from which they look, and `table` is null if there is none. */
export type Seen = Pick<Scene, 'seat' | 'hand' | 'privateView' | 'turn'> & { table: object | null }

/** A layout that fails must not cost anyone a picture, or the mail of their turn. */
export function lookOf(game: Game, scene: Omit<Scene, 'turn'>): ViewersLayout {
  return withFallback(() => layoutFor(game, scene), null) ?? layoutFor(PLAIN_LOOK, scene)
}

function spotsOf(grid: GameLayout['grid']): Spot[] {
  return grid.flatMap((spots, row) =>
    spots.flatMap((spot, column) => {
      if (!spot) return []
      const { id, label, cards = [], faceDown = 0, spread = true, note = null } = spot
      return { id, label, column, row, cards, faceDown, spread, note }
    }),
  )
}

function statusNotes(match: MatchSummary, { table, turn }: Seen, names: string[]): string[] {
  if (match.status === 'cancelled') return [describeCancelled(match)]
  if (match.result && turn === null) return [describeResult(match.result, names)]
  return table ? [] : ['The match has not started.']
}

/** Lays out what a viewer has been given, and so can show nothing that the viewer's JSON does not. */
export function layOut(game: Game, match: MatchSummary, seen: Seen): Layout {
  const { table, seat, hand, privateView, turn } = seen
  const names = namesOf(match.seats)
  const own = table ? lookOf(game, { options: match.options, table, names, seat, hand, privateView }) : null
  const grid = own ? [...own.grid, ...(own.hand ? [[{ id: HAND, label: 'Your hand', cards: own.hand }]] : [])] : []
  return {
    columns: Math.max(1, ...grid.map((spots) => spots.length)),
    rows: Math.max(1, grid.length),
    spots: spotsOf(grid),
    seats: match.seats.map(({ seat, name }) => ({
      seat,
      name: name === null ? 'Open seat' : ofSeat(names, seat),
      note: own?.seatNotes[seat] ?? null,
      toMove: seat === turn,
    })),
    notes: [...statusNotes(match, seen, names), ...(own?.notes ?? [])],
  }
}
