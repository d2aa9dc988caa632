import { type Card, cardsIn } from '../cards/card.ts'
import type { Game } from '../games/game.ts'
import { gameFault } from '../games/game-fault.ts'
import { readCards } from '../games/notation.ts'
import { listIn } from '../games/picks.ts'
import type { MovesBody } from '../protocol/match-requests.ts'
import { accept, type Outcome, type Refusal, refuse, refuseField } from '../protocol/refusal.ts'
import { validateMove } from '../protocol/validate.ts'
import { namesOf } from '../protocol/wording.ts'
import { type Change, changeOf, type Draft, draftOf } from './draft.ts'
import { notActive } from './ending.ts'
import { playMove } from './play.ts'
import { type MatchState, seatAt } from './state.ts'
import { viewOfSeat } from './turns.ts'

/** Moves in the game's own form, not yet checked against the rules. */
export interface MoveRequest {
  moves: object[]
  expectedVersion: number | null
}

function readMove(game: Game, input: string | object, pointer: string): Outcome<object> {
  if (typeof input !== 'string') return validateMove(game.schemas.move, input, pointer)
  const parsed = game.parseMove(input)
  return parsed.ok ? accept(parsed.move) : refuseField(pointer, parsed.detail)
}

const isOnlyCards = (input: unknown): input is string =>
  typeof input === 'string' && readCards(input.trim().split(/\s+/), (cards) => cards).ok

/** Commas part moves, but people put them in lists too. This joins "pass 2C", "3C" and "4C" again. */
function withListsJoined(game: Game, inputs: MovesBody['moves']): MovesBody['moves'] {
  const groups: MovesBody['moves'][] = []
  for (const input of inputs) {
    const group = groups.at(-1)
    if (typeof group?.[0] === 'string' && isOnlyCards(input)) group.push(input)
    else groups.push([input])
  }
  return groups.flatMap((group) => {
    const parsed = group.length > 1 ? game.parseMove(group.join(' ')) : null
    return parsed?.ok && listIn(parsed.move) ? [group.join(' ')] : group
  })
}

export function readMoves(game: Game, body: MovesBody): Outcome<MoveRequest> {
  const moves: object[] = []
  for (const [index, input] of withListsJoined(game, body.moves).entries()) {
    const move = readMove(game, input, `/moves/${index}`)
    if (!move.ok) return move
    moves.push(move.value)
  }
  return accept({ moves, expectedVersion: body.expectedVersion ?? null })
}

/** The first card of a move that this pack does not hold. */
export function strayCardIn(move: object, pack: readonly Card[]): Card | undefined {
  return cardsIn(move).find((card) => !pack.includes(card))
}

function checkPack(game: Game, { options, seats }: MatchState, moves: object[]): Refusal | null {
  const pack = game.pack(options, seats.length)
  for (const [index, move] of moves.entries()) {
    const stray = strayCardIn(move, pack)
    if (stray) return refuseField(`/moves/${index}`, `${stray} is not in this match’s pack.`)
  }
  return null
}

function checkTurn(match: MatchState, seat: number, expectedVersion: number | null): Refusal | null {
  const { turn, version } = match
  if (!turn) return notActive(match)
  if (expectedVersion !== null && expectedVersion !== version) {
    return refuse('stale-version', `The match is at version ${version}, not ${expectedVersion}.`, { version })
  }
  if (seatAt(match, seat).out) return refuse('not-your-turn', 'Your seat is out of this match.')
  return turn.seat === seat ? null : refuse('not-your-turn', `It is ${namesOf(match.seats)[turn.seat]}’s turn.`)
}

/** A preview shows what comes of this move, and more may follow it, so a game's word that it is not final is checked. */
function playTentatively(game: Game, draft: Draft, seat: number, move: object): void {
  const [number, earlier] = [draft.match.turn?.number, draft.rawEvents.length]
  playMove(game, draft, seat, move, 'player')
  const draws = draft.rawEvents
    .slice(earlier)
    .some((raw) => raw.type === 'deal.started' || ('faceUp' in raw && raw.type === 'cards.drawn' && !raw.faceUp))
  if (draws || draft.match.turn?.number !== number) {
    const did = draws ? 'draws a hidden card' : 'ends the turn'
    throw gameFault(game, 'isFinal', `It gives false for "${game.formatMove(move)}", which ${did}.`)
  }
}

/** Checks every move, and plays all but a final one, so that nothing hidden has been touched yet. */
function checkMoves(
  game: Game,
  match: MatchState,
  seat: number,
  request: MoveRequest,
  now: number,
): Outcome<{ draft: Draft; final: object | null }> {
  const refusal = checkPack(game, match, request.moves) ?? checkTurn(match, seat, request.expectedVersion)
  if (refusal) return refusal
  const draft = draftOf(match, now)
  for (const [index, move] of request.moves.entries()) {
    const view = viewOfSeat(game, draft.match, seat)
    const illegal = game.check(view, move)
    if (illegal) return refuse('illegal-move', illegal.detail, { index, reason: illegal.reason })
    if (!game.isFinal(view, move)) playTentatively(game, draft, seat, move)
    else if (index === request.moves.length - 1) return accept({ draft, final: move })
    else {
      const detail = `Nothing may follow "${game.formatMove(move)}" in one request: it ends the turn or turns up a card.`
      return refuse('move-after-final', detail, { index: index + 1 })
    }
  }
  return accept({ draft, final: null })
}

export function playMoves(
  game: Game,
  match: MatchState,
  seat: number,
  request: MoveRequest,
  now: number,
): Outcome<Change> {
  const checked = checkMoves(game, match, seat, request, now)
  if (!checked.ok) return checked
  const { draft, final } = checked.value
  if (final) playMove(game, draft, seat, final, 'player')
  const lastMoved = match.lastEvent + 1 + draft.rawEvents.findLastIndex(({ type }) => type === 'move.made')
  Object.assign(seatAt(draft.match, seat), { timeouts: 0, lastMoved })
  return accept(changeOf(draft))
}

export function previewMoves(
  game: Game,
  match: MatchState,
  seat: number,
  request: MoveRequest,
  now: number,
): Outcome<{ match: MatchState; applied: number }> {
  const checked = checkMoves(game, match, seat, request, now)
  if (!checked.ok) return checked
  const { draft, final } = checked.value
  return accept({ match: draft.match, applied: request.moves.length - (final ? 1 : 0) })
}
