import { type Card, type Expert, type Knowledge, PACK, type Random, shuffled, withoutCards } from '../../index.ts'
import { fits, isKing } from '../rules.ts'
import type { KingsCornersMove, KingsCornersOptions, KingsCornersTable } from '../schemas.ts'
import type { KingsCornersState, KingsCornersView } from '../state.ts'
import { playOut } from './playout.ts'

type Known = Knowledge<KingsCornersOptions, KingsCornersTable, KingsCornersMove>

// One sample in this many allows that a player held back a card that they could have played.
const HELD_BACK = 10
// The lead, in points or chips, that makes a seat about three times as likely to win the match.
const TELLING_LEAD = 15

/** What the present turn has held so far, and how many idle turns came before it. */
function recentTurns({
  history,
  view,
}: Known): Pick<KingsCornersState['turn'], 'drew' | 'played' | 'moved'> & { idleTurns: number } {
  // With no history at all, a stock that is left still shows that the turn opened with a draw.
  const turn = { drew: view.options.drawFirst && view.table.stock > 0, played: false, moved: false, idleTurns: 0 }
  for (const seen of history) {
    if (seen.type === 'draw' && view.options.drawFirst) turn.drew = true
    else if (seen.type === 'draw') turn.idleTurns = 0
    if (seen.type !== 'move') continue
    if (seen.move.type !== 'end') turn[seen.move.type === 'play' ? 'played' : 'moved'] = true
    else
      Object.assign(turn, {
        idleTurns: turn.drew || turn.played || turn.moved ? 0 : turn.idleTurns + 1,
        drew: false,
        played: false,
        moved: false,
      })
  }
  return turn
}

function sampler(known: Known): (random: Random) => KingsCornersState {
  const { view, history, turnNumber } = known
  const { deal, dealer, piles, scores, pot, hands: sizes } = view.table
  const unseen = withoutCards(PACK, [...view.hand, ...Object.values(piles).flat()])
  const { idleTurns, ...soFar } = recentTurns(known)
  const last = history.findLast((seen) => seen.type === 'move')
  const tops = Object.values(piles).flatMap((pile) => pile.slice(-1))
  const kings = unseen.filter(isKing)
  // Someone who has had a turn has probably played their kings, and whoever has just moved, all that fitted.
  const unlikely = sizes.map((_, seat) => {
    if (!history.some((seen) => seen.type === 'move' && seen.seat === seat)) return new Set<Card>()
    return new Set(
      seat === last?.seat ? [...kings, ...unseen.filter((card) => tops.some((top) => fits(card, top)))] : kings,
    )
  })
  const drawnSince = view.options.drawFirst ? 0 : 1

  return (random) => {
    let stock = shuffled(unseen, random)
    const hands = sizes.map((size, seat) => {
      if (seat === view.seat) return view.hand
      const kept =
        random(HELD_BACK) === 0 ? [] : stock.filter((card) => !unlikely[seat]?.has(card)).slice(0, size - drawnSince)
      stock = shuffled(
        stock.filter((card) => !kept.includes(card)),
        random,
      )
      return [...kept, ...stock.splice(0, size - kept.length)]
    })
    const turn = { seat: known.turnSeat ?? view.seat, number: turnNumber, ...soFar }
    return {
      options: view.options,
      deal,
      starter: (dealer + 1) % sizes.length,
      stock,
      hands,
      piles,
      scores,
      pot,
      turn,
      idleTurns,
      over: false,
    }
  }
}

function judge(state: KingsCornersState, { seat, options, table }: KingsCornersView): number {
  const isScored = state.over || state.deal > table.deal
  const scores = isScored ? state.scores : playOut(state)
  const isLast = isScored
    ? state.over
    : state.deal >= options.maxDeals || scores.some((score) => score >= options.target)
  const leads = scores.map((score) => (score - (scores[seat] ?? 0)) * (options.scoring === 'chips' ? 1 : -1))
  if (isLast) return leads.some((lead) => lead > 0) ? 0 : 1 / leads.filter((lead) => lead === 0).length
  return 1 / leads.reduce((odds, lead) => odds + Math.exp(lead / TELLING_LEAD), 0)
}

export const expert: Expert<KingsCornersOptions, KingsCornersState, KingsCornersTable, KingsCornersMove> = {
  sampler,
  judge,
}
