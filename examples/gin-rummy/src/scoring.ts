import { type Card, ofSeat, withoutCards } from 'postcard/game'
import { bestSplit, cheapest, countOf, layOffs, splitsOf } from './melds.ts'
import type { Score, Showdown, ShownHand } from './schemas.ts'
import { opponentOf, type State } from './state.ts'

const GAME_BONUS = 100
const BONUS_A_DEAL = 25

/** The defender's melds and lay-offs, chosen together: breaking up a meld sometimes lays off more. */
export function bestDefence(hand: Card[], knockersMelds: Card[][]): ShownHand {
  const defences = splitsOf(hand).map(({ melds, deadwood }) => {
    const laidOff = layOffs(deadwood, knockersMelds)
    return { melds, laidOff, deadwood: withoutCards(deadwood, laidOff) }
  })
  return cheapest(defences, ({ deadwood }) => countOf(deadwood))
}

/** Lays out both hands, once the seat to move has discarded for its knock, and finds who scores what. */
export function showdownOf({ options, turn, hands, laid }: State): Showdown {
  const [knocker, defender] = [turn.seat, opponentOf(turn.seat)]
  const rest = bestSplit(ofSeat(hands, knocker))
  const knock: ShownHand = { melds: [...laid, ...rest.melds], laidOff: [], deadwood: rest.deadwood }
  const isGin = knock.deadwood.length === 0
  const defence = bestDefence(ofSeat(hands, defender), isGin ? [] : knock.melds)
  const lead = countOf(defence.deadwood) - countOf(knock.deadwood)

  const shown = { knocker, knock, defence }
  if (isGin) return { ...shown, winner: knocker, win: { by: 'gin', points: options.ginBonus + lead } }
  if (lead > 0) return { ...shown, winner: knocker, win: { by: 'knock', points: lead } }
  return { ...shown, winner: defender, win: { by: 'undercut', points: options.undercutBonus - lead } }
}

export function withDealWon(scores: Score[], { winner, win }: Showdown): Score[] {
  const score = ofSeat(scores, winner)
  return scores.with(winner, { ...score, points: score.points + win.points, dealsWon: score.dealsWon + 1 })
}

export function withBonuses(scores: Score[], winner: number): Score[] {
  const isShutout = ofSeat(scores, opponentOf(winner)).dealsWon === 0
  const gameBonus = isShutout ? 2 * GAME_BONUS : GAME_BONUS
  return scores.map((score, seat) => ({
    ...score,
    bonus: score.dealsWon * BONUS_A_DEAL + (seat === winner ? gameBonus : 0),
  }))
}
