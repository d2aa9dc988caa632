import { firstSeatOf, shuffleCards, stackDeck } from '../cards/shuffle.ts'
import { isCardEvent } from '../games/events.ts'
import type { Game, Shuffle, Step } from '../games/game.ts'
import { gameFault } from '../games/game-fault.ts'
import type { MovedBy } from '../protocol/events.ts'
import { stopClock } from './clock.ts'
import { type Draft, nextSeq } from './draft.ts'
import { finish } from './ending.ts'
import { isOwnEvent } from './event-view.ts'
import { type MatchState, positionOf, type RawEvent } from './state.ts'
import { beginTurn } from './turns.ts'

export function entropyOf(match: MatchState): string[] {
  return match.seats.map(({ entropy }) => (match.practice ? '' : entropy))
}

export function shuffleOf(match: MatchState): Shuffle {
  return (index, cards) => {
    const deck = shuffleCards(match.seed, entropyOf(match), index, cards)
    return index === 1 && match.practice ? stackDeck(deck, match.practice.deck) : deck
  }
}

/** An event that its game has not declared could never be read, so it must not be stored. */
function declared(game: Game, event: Step['events'][number]): RawEvent {
  if (isOwnEvent(game, event) || isCardEvent(event)) return event
  throw gameFault(game, 'events', `It gives "${event.type}", which it does not declare.`)
}

function faultOfTurn({ seats, turn: before }: MatchState, { seat, number }: ReturnType<Game['turn']>): string | null {
  if (!seats[seat]) return `There is no seat ${seat}.`
  if (!(number >= (before?.number ?? 1))) return `Its number must rise from 1, and is now ${number}.`
  return number === before?.number && seat !== before.seat ? 'Its number must rise when another seat is to move.' : null
}

function advance(game: Game, draft: Draft, { state, events }: Step): void {
  draft.match.position = state
  const dealt = events.findLastIndex(({ type }) => type === 'deal.started')
  if (dealt >= 0) draft.match.dealEvent = nextSeq(draft) + dealt
  draft.rawEvents.push(...events.map((event) => declared(game, event)))
  const ending = game.ending(state)
  const turn = game.turn(state)
  const fault = ending ? null : faultOfTurn(draft.match, turn)
  if (fault) throw gameFault(game, 'turn', fault)
  if (!ending && turn.number === draft.match.turn?.number) return
  stopClock(draft)
  if (ending) finish(game, draft, ending)
  else beginTurn(game, draft, turn)
}

export function firstStep(game: Game, match: MatchState): Step {
  const firstSeat = match.practice?.firstSeat ?? firstSeatOf(match.seed, entropyOf(match))
  return game.start({ options: match.options, seats: match.seats.length, firstSeat }, shuffleOf(match))
}

export function deal(game: Game, draft: Draft): void {
  draft.match.status = 'active'
  if (draft.match.rated) draft.match.contestants = draft.match.seats.flatMap(({ player }) => player ?? [])
  draft.rawEvents.push({ type: 'match.started' })
  advance(game, draft, firstStep(game, draft.match))
}

/** Plays a move that the game has passed as legal for this seat. */
export function playMove(game: Game, draft: Draft, seat: number, move: object, by: MovedBy): void {
  const { match } = draft
  match.moveCount += 1
  if (match.turn) match.turn.moves = [...match.turn.moves, move]
  draft.rawEvents.push({ type: 'move.made', seat, move, by })
  advance(game, draft, game.apply(positionOf(match), move, shuffleOf(match)))
}
