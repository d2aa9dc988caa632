import type { Match, MatchPosition } from '../../client/index.ts'
import type { Scene } from '../boards/board.ts'

/** The match as it stands, or null before the deal. */
export function sceneOf<Game extends Match['game']>(match: Match<Game>): Scene<Game> | null {
  const { game, options, seats, table, turn, you } = match
  const hands = seats.map(({ seat }) => (seat === you?.seat ? you.hand : null))
  return table && { game, options, seats, table, turn: turn?.seat ?? null, viewer: you?.seat ?? null, hands }
}

/** The match as it stood at one of its positions. */
export function sceneAt<Game extends Match['game']>(
  match: Match<Game>,
  { table, turn, hands }: MatchPosition<Game>,
): Scene<Game> {
  const { game, options, seats, you } = match
  return { game, options, seats, table, turn, viewer: you?.seat ?? null, hands }
}
