import { seededRandom } from '../bots/random.ts'
import { type Card, cardsIn } from '../cards/card.ts'
import { seedFromText } from '../cards/shuffle.ts'
import { valueOrThrow } from '../engine/rule-error.ts'
import type { Game, Shuffle } from '../games/game.ts'
import { offersOf } from '../games/picks.ts'
import { MOST_MOVES_IN_A_TURN } from '../match/automatic.ts'
import { checkMatchRequest, createMatch, newMatchOf } from '../match/create.ts'
import type { Change } from '../match/draft.ts'
import { viewEvent } from '../match/event-view.ts'
import { playMoves } from '../match/moves.ts'
import { playerSeat } from '../match/seats.ts'
import { type LoggedEvent, type MatchState, type Profile, positionOf } from '../match/state.ts'
import { viewOfSeat } from '../match/turns.ts'
import { createMatchBodySchema } from '../protocol/match-requests.ts'
import { failureOf, GameCheckError, type Trail } from './game-check-error.ts'
import { pick, randomLegalMove, randomSetup } from './random-values.ts'
import { type Statement, shown } from './rule.ts'

const MOST_MOVES = 50_000

export interface Ply {
  /** How many moves came before it. */
  index: number
  before: MatchState
  seat: number
  move: object
  after: Change
  /** The cards that have been named in an event that everyone saw, and have stayed on the table since. */
  faceUp: Card[]
  /** How many cards the move shuffled. */
  shuffled: number
}

export interface Played {
  trail: Trail
  start: Change
  plies: Ply[]
  end: MatchState
}

const ENDS: Statement = {
  rule: 'Every turn and every match ends, even in random play.',
  advice: 'Bots play for absent people, so stop a match that goes round in circles: have ending give "turn-limit".',
}
const HAS_MOVE: Statement = {
  rule: 'Until ending says that the match is over, the seat to move has a legal move.',
  advice: 'Offer a move such as "pass", or have apply give the turn to a seat that can play.',
}
const PLAYS_LEGALLY: Statement = {
  rule: 'What legalMoves lists, and what standardMove chooses, is legal.',
  advice: 'Have check agree with legalMoves. A move whose cards are picked must itself be a legal example.',
}
export const OF_THE_PACK: Statement = {
  rule: 'The cards are those of the pack, and the hands hold no more copies of one than the pack does.',
  advice: 'For any pack but the usual 52, give `pack`. Take a card from one place as you put it in another.',
}
const SHUFFLES_AFRESH: Statement = {
  rule: 'Each shuffle of a match has a number of its own, from 1.',
  advice: 'The same number gives the same order, which players would learn. Count the shuffles in the state.',
}

export const typeOf = (move: object): unknown => 'type' in move && move.type

export function deepFreeze<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value
  for (const part of Object.values(value)) deepFreeze(part)
  return Object.freeze(value)
}

/** The cards that a change's events name to a seat or, for null, to a spectator. */
export function cardsShown(game: Game, { match, events }: Change, viewer: number | null = null): Card[] {
  return events.flatMap((event) => cardsIn(viewEvent(game, match, event, viewer ?? 'spectator').data))
}

export function eventsOf({ start, plies }: Pick<Played, 'start' | 'plies'>): LoggedEvent[] {
  return [start, ...plies.map(({ after }) => after)].flatMap(({ events }) => events)
}

/** The cards on the table that everyone may know after this change. */
export function faceUpAfter(game: Game, change: Change, earlier: Card[]): Card[] {
  const known = new Set([...earlier, ...cardsShown(game, change)])
  return cardsIn(game.table(positionOf(change.match))).filter((card) => known.has(card))
}

export function dealFor(game: Game, { seed, seats, options }: Trail): Change {
  const request = valueOrThrow(checkMatchRequest(game, createMatchBodySchema.parse({ game: game.id, seats, options })))
  const profile = (seat: number): Profile => ({
    id: `player-${seat}`,
    name: `Player ${seat}`,
    revision: 1,
    awayUntil: null,
    awayChangedAt: 0,
    bot: false,
    deleted: false,
    suspended: false,
  })
  const players = Array.from({ length: seats }, (_, seat) => playerSeat(profile(seat)))
  const founding = { ...newMatchOf(game, 'match', request, profile(0)), seats: players }
  return createMatch(game, founding, { seed: seedFromText(seed), botSeed: seed, inviteCode: 'code' }, 0)
}

/** The game, with the number and the size of each shuffle that it asks for added to these lists. */
function watchingShuffles(game: Game, numbers: number[], sizes: number[]): Game {
  const watched =
    (shuffle: Shuffle): Shuffle =>
    (index, cards) => {
      numbers.push(index)
      sizes.push(cards.length)
      return shuffle(index, cards)
    }
  return {
    ...game,
    start: (setup, shuffle) => game.start(setup, watched(shuffle)),
    apply: (state, move, shuffle) => game.apply(state, move, watched(shuffle)),
  }
}

/** A whole match with random seats and options. It throws a `GameCheckError` if it cannot be played to its end. */
export function randomMatch(game: Game, seed: string): Played {
  const random = seededRandom(seed)
  const trail: Trail = { seed, ...randomSetup(game, random), moves: [] }
  const broken = (statement: Statement, seen: string): Error => new GameCheckError(game, statement, seen, trail)
  const shuffles: number[] = []
  const sizes: number[] = []
  const watched = watchingShuffles(game, shuffles, sizes)
  // Chance alone seldom wins a game, so some matches mix in better moves.
  const skill = pick([0, 50, 95, 100], random)
  const plies: Ply[] = []
  const typesPlayed = new Set<unknown>()

  function checkShuffles(from: number): void {
    const isWrong = (index: number, at: number): boolean =>
      !Number.isInteger(index) || index < 1 || shuffles.indexOf(index) < from + at
    const wrong = shuffles.slice(from).findIndex(isWrong)
    if (wrong >= 0) throw broken(SHUFFLES_AFRESH, `The numbers so far are ${shown(shuffles.slice(-20))}.`)
  }

  function play(last: Change, seat: number, turnLength: number): Ply {
    const [before, shufflesBefore] = [last.match, shuffles.length]
    if (plies.length === MOST_MOVES) throw broken(ENDS, `The match goes on after ${MOST_MOVES} moves.`)
    if (turnLength === MOST_MOVES_IN_A_TURN) throw broken(ENDS, `One turn goes on after ${turnLength} moves.`)
    const view = viewOfSeat(game, before, seat)
    if (game.legalMoves(view).length === 0)
      throw broken(HAS_MOVE, `Seat ${seat} has none, and holds ${shown(view.hand)}.`)
    const faceUp = faceUpAfter(game, last, plies.at(-1)?.faceUp ?? [])
    const offers = offersOf(game, view)
    // Neither a bot nor chance might ever make a move that is seldom legal.
    const untried = offers.filter((offer) => !typesPlayed.has(typeOf(offer.move)))
    const move =
      untried.length === 0 && random(100) < skill
        ? game.standardMove(view, random)
        : randomLegalMove(game, view, pick(untried.length > 0 ? untried : offers, random), random)
    typesPlayed.add(typeOf(move))
    trail.moves.push(game.formatMove(move))
    const outcome = playMoves(watched, before, seat, { moves: [move], expectedVersion: null }, 0)
    if (!outcome.ok)
      throw broken(
        outcome.code === 'invalid-request' ? OF_THE_PACK : PLAYS_LEGALLY,
        `The last move was refused: ${outcome.detail}`,
      )
    checkShuffles(shufflesBefore)
    const shuffled = Math.max(0, ...sizes.slice(shufflesBefore))
    return { index: plies.length, before, seat, move, after: deepFreeze(outcome.value), faceUp, shuffled }
  }

  try {
    const start = deepFreeze(dealFor(watched, trail))
    checkShuffles(0)
    let last = start
    for (let { turn } = last.match; turn; { turn } = last.match) {
      const ply = play(last, turn.seat, turn.moves.length)
      plies.push(ply)
      last = ply.after
    }
    return { trail, start, plies, end: last.match }
  } catch (error) {
    throw failureOf(game, error, trail)
  }
}
