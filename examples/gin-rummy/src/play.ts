// What each move does. Postcard has already checked that it is legal.
import { type Card, inPackOrder, ofSeat, type Shuffle, withoutCard, withoutCards } from 'postcard/game'
import { endDeal } from './deal.ts'
import type { Move } from './schemas.ts'
import { showdownOf, withDealWon } from './scoring.ts'
import { type GinStep, opponentOf, type State } from './state.ts'

export const DEAD_STOCK = 2
// Two seats that only ever took the discard would never get through the stock.
const MOST_TURNS_IN_A_DEAL = 100

const handOf = ({ hands, turn }: State): Card[] => ofSeat(hands, turn.seat)
const withHand = (state: State, hand: Card[]): State => ({ ...state, hands: state.hands.with(state.turn.seat, hand) })

function nextTurn(state: State): State {
  return { ...state, turn: { seat: opponentOf(state.turn.seat), number: state.turn.number + 1 } }
}

function pass(state: State): GinStep {
  // Once both have passed there is only the stock, so nobody is kept waiting for that choice.
  return state.turn.seat === state.dealer ? draw(nextTurn(state)) : { state: nextTurn(state), events: [] }
}

function draw(state: State): GinStep {
  const cards = state.stock.slice(0, 1)
  return {
    state: { ...withHand(state, [...handOf(state), ...cards]), stock: state.stock.slice(1), phase: 'discard' },
    events: [{ type: 'cards.drawn', seat: state.turn.seat, cards, faceUp: false }],
  }
}

function take(state: State): GinStep {
  const { seat } = state.turn
  const card = state.discards.at(-1)
  if (!card) throw new Error('The discard pile is empty.')
  return {
    state: {
      ...withHand(state, [...handOf(state), card]),
      discards: state.discards.slice(0, -1),
      known: state.known.with(seat, [...ofSeat(state.known, seat), card]),
      justTaken: card,
      phase: 'discard',
    },
    events: [{ type: 'cards.drawn', seat, cards: [card], faceUp: true }],
  }
}

function meld(state: State, cards: Card[]): GinStep {
  const laid = [...state.laid, inPackOrder(cards)]
  return { state: { ...withHand(state, withoutCards(handOf(state), cards)), laid }, events: [] }
}

function withDiscard(state: State, card: Card): State {
  return {
    ...withHand(state, withoutCard(handOf(state), card)),
    discards: [...state.discards, card],
    known: state.known.map((cards) => withoutCard(cards, card)),
    justTaken: null,
  }
}

function discard(before: State, card: Card, shuffle: Shuffle): GinStep {
  const state = withDiscard(before, card)
  const turns = state.turn.number - state.firstTurn + 1
  if (state.stock.length <= DEAD_STOCK || turns >= MOST_TURNS_IN_A_DEAL)
    return endDeal({ state, events: [{ type: 'deal.died', deal: state.deal }] }, shuffle)
  return { state: { ...nextTurn(state), phase: 'draw' }, events: [] }
}

function knock(before: State, card: Card, shuffle: Shuffle): GinStep {
  const state = withDiscard(before, card)
  const showdown = showdownOf(state)
  const scores = withDealWon(state.scores, showdown)
  const events: GinStep['events'] = [
    { type: 'hand.shown', seat: showdown.knocker, ...showdown.knock },
    { type: 'hand.shown', seat: opponentOf(showdown.knocker), ...showdown.defence },
    { type: 'deal.won', seat: showdown.winner, ...showdown.win },
  ]
  // Every card of both hands is now in the showdown.
  return endDeal({ state: { ...state, hands: [[], []], known: [[], []], laid: [], scores, showdown }, events }, shuffle)
}

export function apply(state: State, move: Move, shuffle: Shuffle): GinStep {
  switch (move.type) {
    case 'pass':
      return pass(state)
    case 'draw':
      return draw(state)
    case 'take':
      return take(state)
    case 'meld':
      return meld(state, move.cards)
    case 'discard':
      return discard(state, move.card, shuffle)
    case 'knock':
      return knock(state, move.card, shuffle)
  }
}
