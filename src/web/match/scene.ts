import type { Match, MatchEvent, MatchPosition } from '../../client/index.ts'
import type { Scene } from '../boards/board.ts'

/** The number of the latest deal that these events tell of. */
export function dealIn(events: MatchEvent[]): number | undefined {
  return events.findLast((event) => event.type === 'deal.started')?.data.deal
}

/** The match as it stands, or null before the deal. */
export function sceneOf<Game extends Match['game']>(match: Match<Game>): Scene<Game> | null {
  const { seats, table, turn, you } = match
  if (!table) return null
  const hands = seats.map(({ seat }) => (seat === you?.seat ? you.hand : null))
  const scene = sceneAt(match, { table, turn: turn?.seat ?? null, hands })
  return { ...scene, privateView: you?.privateView, turnNumber: turn?.number }
}

/** The match as it stood at one of its positions. */
export function sceneAt<Game extends Match['game']>(
  match: Match<Game>,
  { table, turn, hands, privateViews }: Omit<MatchPosition<Game>, 'seq'>,
): Scene<Game> {
  const { game, rulesVersion, options, seats, you } = match
  const privateView = privateViews?.[you?.seat ?? -1] ?? undefined
  return { game, rulesVersion, options, seats, table, turn, viewer: you?.seat ?? null, hands, privateView }
}
