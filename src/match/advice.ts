import { expertPlan } from '../bots/expert.ts'
import { seededRandom } from '../bots/random.ts'
import type { Game, Random } from '../games/game.ts'
import { seatView } from '../games/view.ts'
import type { Advice } from '../protocol/history.ts'
import { accept, type Outcome, type Refusal, refuse, refuseField } from '../protocol/refusal.ts'
import { endlessTurn, MOST_MOVES_IN_A_TURN } from './automatic.ts'
import { knowledgeOf } from './knowledge.ts'
import { shuffleOf } from './play.ts'
import type { RawPosition } from './positions.ts'
import { isOver, type LoggedEvent, type MatchState, positionOf, seatAt } from './state.ts'

/** Where advice finds the past: a match's storage, or a replayed record. */
export interface History {
  /** Up to `count` of the positions after `after`. */
  positions(game: Game, match: MatchState, after: number, count: number): RawPosition[]
  events(after: number, through: number): LoggedEvent[]
}

/** Until a match is over, advice would be help against another person, or in someone's competition. */
export function checkAdviceOpen(match: MatchState, seat: number, at: number | undefined): Refusal | null {
  if (isOver(match)) return null
  const closed = (detail: string): Refusal => refuse('advice-closed', detail)
  if (match.seats.some(({ kind }, other) => other !== seat && kind !== 'bot'))
    return closed('In a match with other people, advice has to wait until it is over.')
  if (match.organiser) return closed('In a match with an organiser, advice has to wait until it is over.')
  if (at !== undefined) return closed('Advice on earlier positions has to wait until the match is over.')
  return match.turn?.seat === seat && !seatAt(match, seat).out ? null : closed('Advice is given only on your turn.')
}

/** For a game with no expert. A move that is not final turns up no card, so playing it shows the bot nothing. */
function standardPlan(game: Game, match: MatchState, seat: number, random: Random): object[] {
  const plan: object[] = []
  for (let position = positionOf(match); plan.length < MOST_MOVES_IN_A_TURN; ) {
    const view = seatView(game, position, match.options, seat)
    const move = game.standardMove(view, random)
    plan.push(move)
    if (game.isFinal(view, move)) return plan
    position = game.apply(position, move, shuffleOf(match)).state
    if (game.ending(position)) return plan
  }
  throw endlessTurn(game)
}

function advise(game: Game, match: MatchState, seat: number, thisDeal: LoggedEvent[], playouts: number): Advice {
  const knowledge = knowledgeOf(
    game,
    match,
    seat,
    thisDeal.map(({ raw }) => raw),
  )
  // Seeded by nothing secret, and so that asking twice gives the same answer.
  const random = seededRandom(`${match.id}:${knowledge.turnNumber}`)
  const plan = game.expert ? expertPlan(game, knowledge, random, playouts) : standardPlan(game, match, seat, random)
  return { seat, moves: plan.map(game.formatMove) }
}

/** What the expert would play from the position `at`, or else from the present one. */
export function adviceOf(
  game: Game,
  match: MatchState,
  history: History,
  at: number | undefined,
  playouts: number,
): Outcome<Advice> {
  if (at === undefined) {
    return match.turn
      ? accept(advise(game, match, match.turn.seat, history.events(match.dealEvent, match.lastEvent), playouts))
      : refuseField('/at', 'The match is over, so name one of its positions.')
  }
  const [position, next] = history.positions(game, match, at - 1, 2)
  if (position?.seq !== at || position.turn === null) {
    return refuseField('/at', `Event ${at} is not a position with a seat to move.`)
  }
  const thisDeal = history.events(position.dealEvent, next ? next.seq - 1 : match.lastEvent)
  return accept(advise(game, { ...match, position: position.state }, position.turn, thisDeal, playouts))
}
