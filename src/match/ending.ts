import type { Game } from '../games/game.ts'
import type { OutReason, Result } from '../protocol/matches.ts'
import { accept, type Outcome, type Refusal, refuse } from '../protocol/refusal.ts'
import { type Change, change, type Draft, unchanged } from './draft.ts'
import { withFallback } from './fallback.ts'
import { type MatchState, positionOf, seatAt } from './state.ts'

export function notActive(match: MatchState): Refusal {
  return refuse('match-not-active', match.status === 'waiting' ? 'The match has not started.' : 'The match is over.')
}

/** Seats that are still in are ranked by their standing. Those that are out rank below them, in reverse order of going out. */
function ranksOf(game: Game, match: MatchState): number[] {
  const standings = withFallback(() => game.standings(positionOf(match)), [])
  const places = match.seats.map(({ out }, seat) => ({
    stayed: out ? out.order : match.seats.length,
    standing: standings[seat] ?? 0,
  }))
  return places.map(
    (own) =>
      1 +
      places.filter(({ stayed, standing }) => stayed > own.stayed || (stayed === own.stayed && standing > own.standing))
        .length,
  )
}

export function finish(game: Game, draft: Draft, reason: Result['reason']): void {
  const { match } = draft
  const ranks = ranksOf(game, match)
  const winners = reason === 'turn-limit' ? [] : ranks.flatMap((rank, seat) => (rank === 1 ? [seat] : []))
  match.status = 'finished'
  match.turn = null
  match.result = { winners, ranks, reason }
  draft.rawEvents.push({ type: 'match.finished', result: match.result })
}

export function putOut(game: Game, draft: Draft, seat: number, reason: OutReason): void {
  const { seats } = draft.match
  seatAt(draft.match, seat).out = { reason, order: seats.filter(({ out }) => out).length }
  draft.rawEvents.push({ type: 'seat.out', seat, reason })
  const stillIn = seats.filter(({ out }) => !out)
  if (stillIn.length === 1 || !stillIn.some(({ kind }) => kind === 'player')) {
    finish(game, draft, reason === 'resigned' ? 'resignation' : 'timeout')
  }
}

export function resign(game: Game, match: MatchState, seat: number, now: number): Outcome<Change> {
  if (seatAt(match, seat).out) return accept(unchanged(match))
  if (match.status !== 'active') return notActive(match)
  return accept(change(match, now, (draft) => putOut(game, draft, seat, 'resigned')))
}
