import type { Game } from '../games/game.ts'
import { offersOf } from '../games/picks.ts'
import { isoTime, isoTimeOrNull, SECOND } from '../protocol/durations.ts'
import type { Position } from '../protocol/history.ts'
import type { Layout } from '../protocol/layout.ts'
import type { LegalMove, Match, MatchSummary, Seat, You } from '../protocol/matches.ts'
import { watchCodeOf } from './access.ts'
import { bankOf } from './clock.ts'
import { withFallback } from './fallback.ts'
import { layOut } from './layout.ts'
import { entropyOf } from './play.ts'
import type { RawPosition } from './positions.ts'
import { isOver, type MatchState, seatAt } from './state.ts'
import { isAuthorSuspended, shownName } from './suspension.ts'
import { viewOfSeat } from './turns.ts'

export interface Viewer {
  seat: number | null
  organises?: boolean
  /** Where invite links lead. Null for a viewer who may not invite. */
  inviteOrigin: string | null
}

export function seatsOf(match: MatchState): Seat[] {
  return match.seats.map(({ kind, player, name, bot, botAccount, out, timeouts, awayUntil }, seat) => ({
    seat,
    kind,
    player,
    name,
    bot,
    botAccount,
    out: out?.reason ?? null,
    timeouts,
    bankLeft: Math.floor(bankOf(match, seat) / SECOND),
    awayUntil: awayUntil !== null && awayUntil > match.updatedAt && !isOver(match) ? isoTime(awayUntil) : null,
  }))
}

export function summaryOf(game: Game, match: MatchState): MatchSummary {
  const { turn, organiser, tournament, position, declinedBy } = match
  const isHidden = isAuthorSuspended(match)
  return {
    id: match.id,
    game: match.game,
    rulesVersion: match.rulesVersion,
    title: isHidden ? null : match.title,
    status: match.status,
    visibility: match.visibility,
    practice: match.practice !== null,
    rated: match.rated,
    matchmade: match.matchmade ?? false,
    createdAt: isoTime(match.createdAt),
    updatedAt: isoTime(match.updatedAt),
    version: match.version,
    lastEvent: match.lastEvent,
    options: match.options,
    clock: match.clock,
    autoStart: match.autoStart,
    host: match.host,
    rematch: match.rematch,
    rematchOf: match.rematchOf ?? null,
    tournament: tournament ? { id: tournament.id, title: tournament.title, round: tournament.round } : null,
    organiser: organiser ? { player: organiser.player, name: organiser.name } : null,
    declinedBy: declinedBy ? { ...declinedBy, name: shownName(match, declinedBy.player, declinedBy.name) } : null,
    cancelReason: match.cancelReason,
    metadata: isHidden ? {} : (match.metadata ?? {}),
    seats: seatsOf(match),
    scores: position && withFallback(() => game.scores(position), null),
    turn: turn && {
      seat: turn.seat,
      number: turn.number,
      startedAt: isoTime(turn.startedAt),
      deadline: isoTimeOrNull(turn.deadline),
    },
    fairness: {
      algorithm: 'shuffle-v1',
      commitment: match.commitment,
      entropy: match.position ? entropyOf(match) : null,
      seed: isOver(match) ? match.seed : null,
    },
    result: match.result,
    ratingChanges: match.ratingChanges,
  }
}

export function legalMovesOf(game: Game, match: MatchState, seat: number): LegalMove[] {
  if (match.turn?.seat !== seat || seatAt(match, seat).out) return []
  const view = viewOfSeat(game, match, seat)
  return offersOf(game, view).map(({ move, pick }) => {
    const { label, from = null, to = null } = game.lookOfMove(move, view)
    return {
      move,
      notation: game.formatMove(move),
      final: game.isFinal(view, move),
      label,
      from,
      to,
      ...(pick && { pick }),
    }
  })
}

/** For a viewer who is out, or a match that is over, an error in the game's code gives null: resigning must always work. */
function readPosition<Value>(match: MatchState, seat: number | null, read: (position: object) => Value): Value | null {
  const { position } = match
  if (!position) return null
  return isOver(match) || (seat !== null && seatAt(match, seat).out)
    ? withFallback(() => read(position), null)
    : read(position)
}

function privateViewOf(game: Game, match: MatchState, seat: number | null): Pick<You, 'privateView'> {
  const privateView = seat !== null && readPosition(match, seat, (position) => game.privateView?.(position, seat))
  return privateView ? { privateView } : {}
}

function youOf(game: Game, match: MatchState, seat: number): You {
  const { autoForced, autopilot, muted, readThrough, lastMoved } = seatAt(match, seat)
  const hand = readPosition(match, seat, (position) => game.hand(position, seat)) ?? []
  return {
    seat,
    hand,
    ...privateViewOf(game, match, seat),
    autoForced,
    autopilot,
    muted,
    readThrough,
    lastMoved,
    legalMoves: legalMovesOf(game, match, seat),
  }
}

/** The one door by which a match's state reaches anyone. */
export function viewMatch(game: Game, match: MatchState, { seat, organises, inviteOrigin }: Viewer): Match {
  const mayInvite = inviteOrigin !== null && (seat !== null || organises)
  const link = (code: string): Match['invite'] => ({ code, url: `${inviteOrigin}/m/${match.id}#${code}` })
  // Spreading so large an object takes longer than making it, and the engine makes a view for every move.
  return Object.assign(summaryOf(game, match), {
    table: readPosition(match, seat, (position) => game.table(position)),
    watch: mayInvite ? link(watchCodeOf(match)) : null,
    // After `watch`, since the README's `sed`, and scripts copied from it, take the last `code`.
    invite: mayInvite ? link(match.inviteCode) : null,
    you: seat === null ? null : youOf(game, match, seat),
  })
}

/** The same door, for a past position. Once the match is over its record shows every card, so this does too. */
export function viewPosition(
  game: Game,
  match: MatchState,
  { seq, turn, state }: RawPosition,
  viewer: number | null,
): Position {
  const bySeat = <Secret>(read: (seat: number) => Secret): (Secret | null)[] =>
    match.seats.map((_, seat) => (seat === viewer || isOver(match) ? read(seat) : null))
  return {
    seq,
    turn,
    table: game.table(state),
    hands: bySeat((seat) => game.hand(state, seat)),
    ...(game.privateView && { privateViews: bySeat((seat) => game.privateView?.(state, seat) ?? null) }),
  }
}

/** The same door, for the layout. With a null `viewer` it has no hand. `past` is from `positionAt`. */
export function viewLayout(game: Game, match: MatchState, viewer: number | null, past?: RawPosition | null): Layout {
  const isEnd = past && game.ending(past.state) !== null
  const then =
    past === undefined ? match : { ...match, position: past?.state ?? null, result: isEnd ? match.result : null }
  return layOut(game, summaryOf(game, then), {
    table: readPosition(then, viewer, (position) => game.table(position)),
    hand: viewer === null ? null : readPosition(then, viewer, (position) => game.hand(position, viewer)),
    ...privateViewOf(game, then, viewer),
    seat: viewer,
    turn: (past === undefined ? match.turn?.seat : past?.turn) ?? null,
  })
}
