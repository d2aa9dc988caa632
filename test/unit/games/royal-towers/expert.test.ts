import { expect, test } from 'vitest'
import { seededRandom } from '../../../../src/bots/random.ts'
import { PACK } from '../../../../src/cards/card.ts'
import { shuffled } from '../../../../src/games/expert.ts'
import { chanceOf } from '../../../../src/games/royal-towers/expert/chances.ts'
import { fastStateOf, steals, takes } from '../../../../src/games/royal-towers/expert/fast-state.ts'
import { playTurn } from '../../../../src/games/royal-towers/expert/playout.ts'
import { royalTowers as game } from '../../../../src/games/royal-towers/game.ts'
import { canBuild, canSteal } from '../../../../src/games/royal-towers/tower.ts'
import { randomMatch } from '../random-play.ts'
import { stacked } from '../support.ts'
import { view } from './position.ts'

const turnStarts = Array.from({ length: 40 }, (_, index) => randomMatch(game, `playout ${index}`))
  .flatMap(({ plies }) => plies.slice(0, 80).map(({ before }) => before.position))
  .filter(({ phase, stock }) => phase === 'choose' && stock.length > 0)

test('the fast rules allow just the builds and steals that the real ones do', () => {
  const codes = fastStateOf({ ...turnStarts[0], stock: PACK }, 0).stock
  for (const state of turnStarts) {
    for (const [index, fast] of fastStateOf(state, 0).hero.towers.entries()) {
      const tower = state.towers[0][index]
      expect(codes.map((code) => [takes(fast, code, state.options.earlyCap), steals(code, fast)]).join()).toBe(
        PACK.map((card) => [canBuild(tower, card, state.options), canSteal(tower, card)]).join(),
      )
    }
  }
})

/** Every state in which the present turn can end. */
function turnEnds(state) {
  return game.legalMoves(view(state)).flatMap((move) => {
    const after = game.apply(state, move, stacked()).state
    return after.phase === 'place' ? turnEnds(after) : [after]
  })
}

test('each fast turn is one that the real rules allow, and wins when that one does', () => {
  const outline = ({ hero, rival, discard }, won) =>
    JSON.stringify([hero.hand.toSorted(), hero.towers, rival.hand.toSorted(), rival.towers, discard, won])
  let wins = 0
  for (const state of turnStarts) {
    const { seat } = state.turn
    const fast = fastStateOf(state, seat)
    const won = playTurn(fast, fast.hero, false, seededRandom(''))
    wins += Number(won)
    const allowed = turnEnds(state).map((end) => outline(fastStateOf(end, seat), end.winner === seat))
    expect(allowed).toContain(outline(fast, won))
  }
  expect(wins).toBeGreaterThan(3)
})

test('the estimated chance of winning is close to how often playouts go on to win, where it is low and where high', () => {
  const random = seededRandom('chances')
  const setup = { options: game.schemas.options.parse({}), seats: 2, firstSeat: 0 }
  const trials = Array.from({ length: 500 }).flatMap(() => {
    const fast = fastStateOf(game.start(setup, (_, cards) => shuffled(cards, random)).state, 0)
    const chances = []
    for (let turn = 0; turn < 100; turn++) {
      const side = turn % 2 === 0 ? fast.hero : fast.rival
      if (side === fast.hero) chances.push(chanceOf(fast))
      if (playTurn(fast, side, false, random))
        return chances.map((chance) => ({ chance, won: Number(side === fast.hero) }))
    }
    return []
  })
  for (const group of [trials.filter(({ chance }) => chance < 0.5), trials.filter(({ chance }) => chance > 0.75)]) {
    const mean = (name) => group.reduce((sum, trial) => sum + trial[name], 0) / group.length
    expect(group.length).toBeGreaterThan(100)
    expect(Math.abs(mean('won') - mean('chance'))).toBeLessThan(0.1)
  }
})
