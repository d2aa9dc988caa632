import { type Card, type Expert, type Knowledge, PACK, type Random, shuffled, withoutCards } from '../../index.ts'
import type { RoyalTowersMove, RoyalTowersOptions, RoyalTowersTable } from '../schemas.ts'
import { opponentOf, type RoyalTowersState, type RoyalTowersView } from '../state.ts'
import { chanceOf } from './chances.ts'
import { fastStateOf } from './fast-state.ts'
import { playTurn } from './playout.ts'

type Known = Knowledge<RoyalTowersOptions, RoyalTowersTable, RoyalTowersMove>

// A whole game's luck would drown what one choice is worth, so a playout stops after this many of the rival's turns.
const ROUNDS = 5
const DRAWN = 0.5

/** The cards out of sight whose place is known all the same: in the opponent's hand, or set aside. */
function remembered({ history, view }: Known): { theirs: Card[]; aside: Card[] } {
  const held = [new Set<Card>(), new Set<Card>()]
  const towers = new Map<Card, Card[]>()
  let aside: Card[] = []
  for (const seen of history) {
    if (seen.type === 'reshuffle') {
      aside = []
      continue
    }
    const hand = held[seen.seat] ?? new Set()
    if (seen.type === 'draw') {
      for (const card of seen.cards ?? []) hand.add(card)
      continue
    }
    const { move } = seen
    const tower = 'tower' in move ? (towers.get(move.tower) ?? []) : []
    if ('card' in move) hand.delete(move.card)
    if (move.type === 'start' || move.type === 'steal') towers.set(move.card, [...tower, move.card])
    if (move.type === 'build') tower.push(move.card)
    if (move.type === 'demolish') aside.push(...tower)
    if (move.type === 'trade') {
      aside.push(...hand)
      hand.clear()
    }
  }
  return { theirs: [...(held[opponentOf(view.seat)] ?? [])], aside }
}

function sampler(known: Known): (random: Random) => RoyalTowersState {
  const { seat, options, table, hand } = known.view
  const { phase, discard, towers } = table
  const { theirs, aside } = remembered(known)
  const built = towers.flat().flatMap(({ cards, buried }) => [...cards, ...buried])
  const unseen = withoutCards(PACK, [...hand, ...discard, ...built, ...theirs, ...aside])
  const turn = { seat: known.turnSeat ?? seat, number: known.turnNumber }
  return (random) => {
    const stock = shuffled(unseen, random)
    const other = [...theirs, ...stock.splice(0, (table.hands[opponentOf(seat)] ?? 0) - theirs.length)]
    const allAside = [...aside, ...stock.splice(0, table.aside - aside.length)]
    const hands = seat === 0 ? [hand, other] : [other, hand]
    return {
      options,
      shuffles: 1,
      phase,
      stock,
      aside: allAside,
      discard,
      hands,
      towers,
      turn,
      winner: null,
      over: false,
    }
  }
}

function judge(state: RoyalTowersState, { seat }: RoyalTowersView, random: Random): number {
  if (state.over) return state.winner === null ? DRAWN : Number(state.winner === seat)
  const fast = fastStateOf(state, seat)
  if (state.turn.seat === seat && playTurn(fast, fast.hero, true, random)) return 1
  for (let round = 1; ; round++) {
    if (playTurn(fast, fast.rival, false, random)) return 0
    if (round === ROUNDS) return chanceOf(fast)
    if (playTurn(fast, fast.hero, false, random)) return 1
  }
}

export const expert: Expert<RoyalTowersOptions, RoyalTowersState, RoyalTowersTable, RoyalTowersMove> = {
  sampler,
  judge,
}
