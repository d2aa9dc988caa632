import { botLevelsOf, chooseMove } from '../bots/bots.ts'
import { expertPlan } from '../bots/expert.ts'
import { seededRandom } from '../bots/random.ts'
import type { Game, Random } from '../games/game.ts'
import { gameFault } from '../games/game-fault.ts'
import type { MovedBy } from '../protocol/events.ts'
import type { BotLevel } from '../protocol/games.ts'
import { type Change, change, type Draft } from './draft.ts'
import { knowledgeOf } from './knowledge.ts'
import { playMove } from './play.ts'
import { type MatchState, type RawEvent, seatAt } from './state.ts'
import { automaticPlay, viewOfSeat } from './turns.ts'

// Bounds one write, and the time for which requests wait, when only bots are left to play.
const TURNS_PER_RUN = 24
// A turn that never ended would hold the thread that other matches share.
export const MOST_MOVES_IN_A_TURN = 1000

/** The level at which the server will play the present turn, or null if it waits for a person. */
export function automaticLevel(game: Game, match: MatchState): BotLevel | null {
  const by = automaticPlay(game, match)
  if (!by || !match.turn) return null
  const { bot, autopilot } = seatAt(match, match.turn.seat)
  const level = (by === 'autopilot' ? autopilot : bot) ?? 'standard'
  return botLevelsOf(game).includes(level) ? level : 'standard'
}

export function endlessTurn(game: Game): Error {
  return gameFault(game, 'turn', `A bot’s turn has not ended after ${MOST_MOVES_IN_A_TURN} moves.`)
}

function playRestOfTurn(
  game: Game,
  draft: Draft,
  by: MovedBy,
  choose: (seat: number, random: Random) => object[],
): void {
  const { match } = draft
  const number = match.turn?.number
  for (let choices = 0; match.turn && match.turn.number === number; choices++) {
    if (choices === MOST_MOVES_IN_A_TURN) throw endlessTurn(game)
    const { seat } = match.turn
    for (const move of choose(seat, seededRandom(`${match.botSeed}:${match.moveCount}`)))
      playMove(game, draft, seat, move, by)
  }
}

/** Has a bot that needs no search play what is left of the present turn. */
export function finishTurn(game: Game, draft: Draft, level: Exclude<BotLevel, 'expert'>, by: MovedBy): void {
  const { match } = draft
  playRestOfTurn(game, draft, by, (seat, random) => {
    const view = viewOfSeat(game, match, seat)
    const move = chooseMove(level, game, view, random)
    // Or the match's record would not verify.
    const illegal = level === 'standard' && game.check(view, move)
    if (illegal) throw gameFault(game, 'standardMove', illegal.detail)
    return [move]
  })
}

/** `thisDeal` is all that has happened since the deal began. */
export function playExpertTurn(
  game: Game,
  match: MatchState,
  thisDeal: RawEvent[],
  playouts: number,
  now: number,
): Change {
  return change(match, now, (draft) =>
    playRestOfTurn(game, draft, automaticPlay(game, match) ?? 'bot', (seat, random) =>
      expertPlan(game, knowledgeOf(game, draft.match, seat, [...thisDeal, ...draft.rawEvents]), random, playouts),
    ),
  )
}

/** Plays the server's turns up to the next expert's. If the first is an expert's, the standard bot stands in. */
export function playAutomaticTurns(game: Game, match: MatchState, now: number): Change {
  return change(match, now, (draft) => {
    for (let played = 0; played < TURNS_PER_RUN; played++) {
      const [by, level] = [automaticPlay(game, draft.match), automaticLevel(game, draft.match)]
      if (!by || !level || (level === 'expert' && played > 0)) return
      finishTurn(game, draft, level === 'expert' ? 'standard' : level, by)
    }
  })
}
