import { firstSeatOf, shuffleCards, stackDeck } from '../cards/shuffle.ts'
import type { Shuffle, Step } from '../games/game.ts'
import type { ServedEventType } from '../games/registry.ts'
import type { MovedBy } from '../protocol/events.ts'
import { type Draft, nextSeq } from './draft.ts'
import { finish } from './ending.ts'
import { gameOf, type MatchState, positionOf } from './state.ts'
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

function advance(draft: Draft, { state, events }: Step<object, object, ServedEventType>): void {
  const game = gameOf(draft.match)
  draft.match.position = state
  const dealt = events.findLastIndex(({ type }) => type === 'deal.started')
  if (dealt >= 0) draft.match.dealEvent = nextSeq(draft) + dealt
  draft.rawEvents.push(...events)
  const ending = game.ending(state)
  const turn = game.turn(state)
  if (ending) finish(draft, ending)
  else if (turn.number !== draft.match.turn?.number) beginTurn(draft, turn)
}

export function firstStep(match: MatchState): Step<object, object, ServedEventType> {
  const firstSeat = match.practice?.firstSeat ?? firstSeatOf(match.seed, entropyOf(match))
  return gameOf(match).start({ options: match.options, seats: match.seats.length, firstSeat }, shuffleOf(match))
}

export function deal(draft: Draft): void {
  draft.match.status = 'active'
  draft.rawEvents.push({ type: 'match.started' })
  advance(draft, firstStep(draft.match))
}

/** Plays a move that the game has passed as legal for this seat. */
export function playMove(draft: Draft, seat: number, move: object, by: MovedBy): void {
  const { match } = draft
  match.moveCount += 1
  if (match.turn) match.turn.moves = [...match.turn.moves, move]
  draft.rawEvents.push({ type: 'move.made', seat, move, by })
  advance(draft, gameOf(match).apply(positionOf(match), move, shuffleOf(match)))
}
