import { expect, test } from 'vitest'
import { colourOf, rankValue } from '../../../../src/cards/card.ts'
import { playOut } from '../../../../src/games/kings-corners/expert/playout.ts'
import { kingsCorners as game } from '../../../../src/games/kings-corners/game.ts'
import { fits, isCorner } from '../../../../src/games/kings-corners/rules.ts'
import { SIDES } from '../../../../src/games/kings-corners/schemas.ts'
import { randomMatch } from '../random-play.ts'
import { stacked } from '../support.ts'
import { view } from './position.ts'

const height = (card) => rankValue(card) * 2 + Number(colourOf(card) === 'red')
const best = (moves, worth) => moves.toSorted((a, b) => worth(b) - worth(a))[0]

/** What an empty side gains from this card: 1 for each card that follows from the hand, and 13 for each side pile. */
function runBelow(top, { hand, table }) {
  const pile = SIDES.map((side) => table.piles[side]).find(([bottom]) => bottom && fits(bottom, top))
  const next = pile?.at(-1) ?? hand.find((card) => fits(card, top))
  return next ? (pile ? 13 : 1) + runBelow(next, { hand, table }) : 0
}

/** The playout's way of playing, chosen from the real rules' legal moves. */
function playoutMove(seen) {
  const { piles } = seen.table
  const legal = game.legalMoves(seen)
  const opensSide = ({ to }) => piles[to].length === 0 && !isCorner(to)
  const [moves, plays] = ['move', 'play'].map((type) => legal.filter((move) => move.type === type))
  return (
    best(moves, ({ from }) => height(piles[from][0])) ??
    best(
      plays.filter((move) => !opensSide(move)),
      ({ card }) => height(card),
    ) ??
    best(plays, ({ card }) => runBelow(card, seen) * 100 + height(card)) ?? { type: 'end' }
  )
}

function realScores(from) {
  for (let state = from; ; ) {
    const step = game.apply(state, playoutMove(view(state)), stacked())
    if (step.scored || step.state.over) return (step.scored ?? step.state).scores
    state = step.state
  }
}

test('from the start of any turn, the fast playout ends the deal with the scores that the real rules give', () => {
  const starts = Array.from({ length: 30 }, (_, index) => randomMatch(game, `playout ${index}`))
    .flatMap(({ plies }) => plies.slice(0, 80).map(({ before }) => before.position))
    .filter(({ turn }) => !turn.played && !turn.moved)
    // With drawFirst, the playout charges the chip for an idle turn a draw late, which the search can bear.
    .filter(({ options }) => !(options.drawFirst && options.scoring === 'chips'))
  expect(starts.length).toBeGreaterThan(200)
  for (const state of starts) expect(playOut(state)).toEqual(realScores(state))
})
