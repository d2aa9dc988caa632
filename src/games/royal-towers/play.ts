import { type Card, inPackOrder, ofSeat, PACK, type Setup, type Shuffle, withCard, withoutCard } from '../index.ts'
import { TRADE_COST } from './rules.ts'
import type { RoyalTowersMove, RoyalTowersOptions, Tower } from './schemas.ts'
import { opponentOf, type RoyalTowersState, type RoyalTowersStep, tableOf } from './state.ts'
import { builtWith, findTower, isComplete, MOST_TOWERS, stolenWith } from './tower.ts'

const HAND_SIZE = 5

// The steps below reassign fields of a draft, a fresh shallow copy, and never change a list that it shares.
type Draft = RoyalTowersStep

export function start({ options, firstSeat }: Setup<RoyalTowersOptions>, shuffle: Shuffle): RoyalTowersStep {
  const deck = [...shuffle(1, PACK)]
  const hands = [inPackOrder(deck.splice(0, HAND_SIZE)), inPackOrder(deck.splice(0, HAND_SIZE))]
  const state: RoyalTowersState = {
    options,
    shuffles: 1,
    phase: 'choose',
    stock: deck.slice(1),
    aside: [],
    discard: deck.slice(0, 1),
    hands,
    towers: [[], []],
    turn: { seat: firstSeat, number: 1 },
    winner: null,
    over: false,
  }
  const events: Draft['events'] = [{ type: 'deal.started', deal: 1, table: tableOf(state) }]
  for (const [seat, cards] of hands.entries()) events.push({ type: 'cards.drawn', seat, cards, faceUp: false })
  return { state, events }
}

export function apply(before: RoyalTowersState, move: RoyalTowersMove, shuffle: Shuffle): RoyalTowersStep {
  const state = { ...before }
  const draft: Draft = { state, events: [] }
  const { seat } = state.turn
  const hand = ofSeat(state.hands, seat)
  if ('card' in move) state.hands = state.hands.with(seat, withoutCard(hand, move.card))
  switch (move.type) {
    case 'draw':
      if (move.from === 'stock') drawFromStock(draft, 1, shuffle)
      else drawFromDiscard(draft)
      state.phase = 'place'
      return draft
    case 'start':
      giveTower(state, seat, { cards: [move.card], buried: [] })
      break
    case 'build':
      state.towers = state.towers.with(
        seat,
        ofSeat(state.towers, seat).map((tower) =>
          tower.cards[0] === move.tower ? builtWith(tower, move.card) : tower,
        ),
      )
      break
    case 'discard':
      state.discard = [...state.discard, move.card]
      break
    case 'demolish': {
      const { cards, buried } = takeTower(state, seat, move.tower)
      state.aside = [...state.aside, ...cards, ...buried]
      break
    }
    case 'steal':
      giveTower(state, seat, stolenWith(takeTower(state, opponentOf(seat), move.tower), move.card))
      break
    case 'trade':
      state.aside = [...state.aside, ...hand]
      state.hands = state.hands.with(seat, [])
      drawFromStock(draft, hand.length - TRADE_COST, shuffle)
      break
  }
  endTurn(state)
  return draft
}

function giveTower(state: RoyalTowersState, seat: number, tower: Tower): void {
  state.towers = state.towers.with(seat, [...ofSeat(state.towers, seat), tower])
}

function takeTower(state: RoyalTowersState, seat: number, base: Card): Tower {
  const towers = ofSeat(state.towers, seat)
  const taken = findTower(towers, base)
  if (!taken) throw new Error(`Seat ${seat} has no ${base} tower`)
  state.towers = state.towers.with(seat, towers.toSpliced(towers.indexOf(taken), 1))
  return taken
}

function addToHand({ state, events }: Draft, cards: Card[], faceUp: boolean): void {
  const { seat } = state.turn
  state.hands = state.hands.with(seat, cards.reduce(withCard, ofSeat(state.hands, seat)))
  events.push({ type: 'cards.drawn', seat, cards, faceUp })
}

function drawFromDiscard(draft: Draft): void {
  const { discard } = draft.state
  draft.state.discard = discard.slice(0, -1)
  addToHand(draft, discard.slice(-1), true)
}

function drawFromStock(draft: Draft, count: number, shuffle: Shuffle): void {
  if (count === 0) return
  const { state, events } = draft
  if (state.stock.length < count) {
    state.shuffles += 1
    const fresh = shuffle(state.shuffles, [...state.discard, ...state.aside])
    // What is left of the old stock stays on top, so it is drawn first.
    state.stock = [...state.stock, ...fresh]
    state.discard = []
    state.aside = []
    events.push({ type: 'stock.reshuffled', count: fresh.length })
  }
  addToHand(draft, inPackOrder(state.stock.slice(0, count)), false)
  state.stock = state.stock.slice(count)
}

function endTurn(state: RoyalTowersState): void {
  const { seat, number } = state.turn
  const towers = ofSeat(state.towers, seat)
  state.phase = 'choose'
  if (towers.length === MOST_TOWERS && towers.every(isComplete)) state.winner = seat
  state.over = state.winner !== null || number >= state.options.maxTurns
  if (!state.over) state.turn = { seat: opponentOf(seat), number: number + 1 }
}
