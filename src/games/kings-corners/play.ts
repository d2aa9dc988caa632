import { type Card, inPackOrder, ofSeat, PACK, type Setup, type Shuffle, withCard, withoutCard } from '../index.ts'
import { isKing } from './rules.ts'
import type { KingsCornersMove, KingsCornersOptions } from './schemas.ts'
import { type KingsCornersState, type KingsCornersStep, tableOf } from './state.ts'

// The steps below reassign fields of a draft, a fresh shallow copy, and never change a list that it shares.
type Draft = KingsCornersStep

export function start({ options, seats, firstSeat }: Setup<KingsCornersOptions>, shuffle: Shuffle): KingsCornersStep {
  const state: KingsCornersState = {
    options,
    deal: 0,
    starter: firstSeat,
    stock: [],
    hands: [],
    piles: { N: [], E: [], S: [], W: [], NE: [], SE: [], SW: [], NW: [] },
    scores: Array.from({ length: seats }, () => 0),
    pot: 0,
    turn: { seat: firstSeat, number: 0, drew: false, played: false, moved: false },
    idleTurns: 0,
    over: false,
  }
  const draft: Draft = { state, events: [] }
  beginDeal(draft, firstSeat, shuffle)
  return draft
}

export function apply(before: KingsCornersState, move: KingsCornersMove, shuffle: Shuffle): KingsCornersStep {
  const state = { ...before }
  const draft: Draft = { state, events: [] }
  const { piles, turn } = before
  if (move.type === 'play') {
    const hand = withoutCard(ofSeat(state.hands, turn.seat), move.card)
    state.hands = state.hands.with(turn.seat, hand)
    state.piles = { ...piles }
    state.piles[move.to] = [...piles[move.to], move.card]
    state.turn = { ...turn, played: true }
    if (hand.length === 0) endDeal(draft, turn.seat, shuffle)
  } else if (move.type === 'move') {
    state.piles = { ...piles }
    state.piles[move.to] = [...piles[move.to], ...piles[move.from]]
    state.piles[move.from] = []
    state.turn = { ...turn, moved: true }
  } else {
    endTurn(draft, shuffle)
  }
  return draft
}

function beginDeal(draft: Draft, starter: number, shuffle: Shuffle): void {
  const { state, events } = draft
  state.deal += 1
  const deck = [...shuffle(state.deal, PACK)]
  const take = (count: number): Card[] => deck.splice(0, count)
  state.hands = state.scores.map(() => inPackOrder(take(state.options.handSize)))
  state.piles = { N: take(1), E: take(1), S: take(1), W: take(1), NE: [], SE: [], SW: [], NW: [] }
  state.stock = deck
  state.starter = starter
  state.idleTurns = 0
  if (state.options.scoring === 'chips') for (const seat of state.hands.keys()) payPot(state, seat, 1)
  events.push({ type: 'deal.started', deal: state.deal, table: tableOf(state) })
  for (const [seat, cards] of state.hands.entries()) events.push({ type: 'cards.drawn', seat, cards, faceUp: false })
  beginTurn(draft, starter)
}

function beginTurn(draft: Draft, seat: number): void {
  const { state } = draft
  state.turn = { seat, number: state.turn.number + 1, drew: false, played: false, moved: false }
  if (state.options.drawFirst) drawCard(draft)
}

function drawCard({ state, events }: Draft): void {
  const card = state.stock[0]
  if (!card) return
  const { seat } = state.turn
  state.stock = state.stock.slice(1)
  state.hands = state.hands.with(seat, withCard(ofSeat(state.hands, seat), card))
  state.turn = { ...state.turn, drew: true }
  events.push({ type: 'cards.drawn', seat, cards: [card], faceUp: false })
}

function endTurn(draft: Draft, shuffle: Shuffle): void {
  const { state, events } = draft
  if (!state.options.drawFirst) drawCard(draft)
  const { seat, drew, played, moved } = state.turn
  if (state.options.scoring === 'chips' && drew && !played) {
    payPot(state, seat, 1)
    events.push({ type: 'chips.paid', seat, chips: 1 })
  }
  state.idleTurns = drew || played || moved ? 0 : state.idleTurns + 1
  if (state.idleTurns >= state.hands.length) endDeal(draft, null, shuffle)
  else beginTurn(draft, (seat + 1) % state.hands.length)
}

function payPot(state: KingsCornersState, seat: number, chips: number): void {
  state.scores = state.scores.with(seat, ofSeat(state.scores, seat) - chips)
  state.pot += chips
}

const penaltyOf = (hand: Card[]): number => hand.reduce((sum, card) => sum + (isKing(card) ? 10 : 1), 0)

function endDeal(draft: Draft, wentOut: number | null, shuffle: Shuffle): void {
  const { state, events } = draft
  const { options, deal, hands } = state
  const penalties = hands.map(penaltyOf)
  if (options.scoring === 'points') {
    state.scores = state.scores.map((score, seat) => score + ofSeat(penalties, seat))
  } else {
    for (const [seat, penalty] of penalties.entries()) payPot(state, seat, penalty)
    if (wentOut !== null) payPot(state, wentOut, -state.pot)
  }
  events.push({ type: 'deal.ended', deal, wentOut, hands, penalties, table: tableOf(state) })
  state.over = deal >= options.maxDeals || state.scores.some((score) => score >= options.target)
  if (state.over) return
  draft.scored = { ...state }
  beginDeal(draft, (state.starter + 1) % hands.length, shuffle)
}
