import type { GameId, LegalMove, Match, MatchEvent } from '../../../client/index.ts'
import { savedByMatch } from '../saved-by-match.ts'

export interface Step {
  move: LegalMove
  /** The match as this move would leave it. A final move has none, nor has one that the server has yet to check. */
  preview?: Match
}

/** The moves that a player has picked, and that the server is not known to have played. */
export interface Draft {
  id: string
  game: GameId
  version: number
  turn: number
  /** The table that the moves were picked on, as JSON. */
  table: string
  steps: Step[]
  /** The idempotency key, from when the final move is picked until the server has answered. */
  key?: string
  /** Why a move was taken back. */
  setback?: string
}

export const drafts = savedByMatch<Draft>('drafts')

export const notationOf = ({ steps }: Draft): string[] => steps.map(({ move }) => move.notation)

export function emptyDraft({ id, game, version, turn, table }: Match): Draft {
  return { id, game, version, turn: turn?.number ?? 0, table: JSON.stringify(table), steps: [] }
}

/** Does nothing if the draft has changed meanwhile, as by an undo or in another tab. */
export function replaceDraft(before: Draft, after: Draft | undefined): void {
  if (JSON.stringify(drafts.get()[before.id]) === JSON.stringify(before)) drafts.put(before.id, after)
}

/** Takes back the move at `index`, and those after it. */
export function cutBack(draft: Draft, index: number, setback?: string): Draft {
  return { ...draft, steps: draft.steps.slice(0, index), key: undefined, setback }
}

export function isSameTurn(draft: Draft, { turn, you }: Match): boolean {
  return turn?.number === draft.turn && (you?.legalMoves.length ?? 0) > 0
}

/** What is left of a draft that was not played, at a later version of its match. */
export function carryOver(draft: Draft, match: Match): Draft {
  if (!isSameTurn(draft, match)) return { ...draft, key: undefined }
  const fresh = emptyDraft(match)
  if (fresh.table === draft.table) return { ...draft, version: match.version }
  // The player has not seen this table, so nothing is sent for them, and each move is checked again.
  const steps = draft.steps.flatMap(({ move }) => (move.final ? [] : { move }))
  return { ...fresh, steps, setback: draft.key && 'The match had moved on, so that was not played. Look again.' }
}

/** Whether the log shows the player making just these moves, here or on another device. */
export function wasPlayed(draft: Draft, { you }: Match, events: MatchEvent[]): boolean {
  const made = events.flatMap((event) =>
    event.type === 'move.made' && event.version > draft.version && event.seat === you?.seat ? event.data : [],
  )
  return (
    draft.steps.length > 0 &&
    notationOf(draft).every((notation, index) => made[index]?.notation === notation && made[index].by === 'player')
  )
}

/** Why the draft's turn is gone. */
export function whyLost(draft: Draft, { you, seats, status }: Match, events: MatchEvent[]): string {
  const own = events.filter(({ version, seat }) => version > draft.version && seat === you?.seat)
  const next = own.find(({ type }) => type === 'turn.expired' || type === 'move.made')
  if (next?.type === 'turn.expired') return 'your time ran out first'
  if (next?.type === 'move.made')
    return next.data.by === 'player' ? 'you played that turn from another device' : 'autopilot played that turn'
  if (status === 'finished') return 'the match ended first'
  return you && seats[you.seat]?.out ? 'you are out of the match' : 'that turn is over'
}
