// How a deal begins and ends.
import { ofSeat, PACK, type Setup, type Shuffle } from 'postcard/game'
import type { Options } from './schemas.ts'
import { withBonuses } from './scoring.ts'
import { type GinStep, opponentOf, type State, tableOf } from './state.ts'

const HAND_SIZE = 10

type Carried = Pick<State, 'options' | 'scores' | 'deal' | 'dealer' | 'firstTurn'>

function dealCards(carried: Carried, shuffle: Shuffle): GinStep {
  const leader = opponentOf(carried.dealer)
  const stock = shuffle(carried.deal, PACK)
  const [first, second] = [stock.splice(0, HAND_SIZE), stock.splice(0, HAND_SIZE)]
  const discards = stock.splice(0, 1)
  const state: State = {
    ...carried,
    turn: { seat: leader, number: carried.firstTurn },
    phase: 'upcard',
    stock,
    discards,
    hands: leader === 0 ? [first, second] : [second, first],
    known: [[], []],
    justTaken: null,
    laid: [],
    showdown: null,
  }
  const events: GinStep['events'] = [{ type: 'deal.started', deal: state.deal, table: tableOf(state) }]
  for (const seat of [leader, state.dealer])
    events.push({ type: 'cards.drawn', seat, cards: ofSeat(state.hands, seat), faceUp: false })
  return { state, events }
}

export function start({ options, firstSeat }: Setup<Options>, shuffle: Shuffle): GinStep {
  const scores = [0, 1].map(() => ({ points: 0, dealsWon: 0, bonus: 0 }))
  return dealCards({ options, scores, deal: 1, dealer: opponentOf(firstSeat), firstTurn: 1 }, shuffle)
}

/** Goes on from the step that settled a deal: to the end of the match, or to the next deal. */
export function endDeal({ state, events }: GinStep, shuffle: Shuffle): GinStep {
  const { options, scores, deal, showdown, turn } = state
  const scored: State = { ...state, phase: 'over' }
  const winner = scores.findIndex(({ points }) => points >= options.target)
  if (winner >= 0) {
    const final = withBonuses(scores, winner)
    const { bonus } = ofSeat(final, winner)
    return { state: { ...scored, scores: final }, events: [...events, { type: 'target.reached', seat: winner, bonus }] }
  }
  if (deal === options.maxDeals) return { state: scored, events }

  const dealer = showdown ? opponentOf(showdown.winner) : state.dealer
  const next = dealCards({ options, scores, deal: deal + 1, dealer, firstTurn: turn.number + 1 }, shuffle)
  // With `scored`, a replay can show the table as this deal left it.
  return { state: next.state, events: [...events, ...next.events], scored }
}
