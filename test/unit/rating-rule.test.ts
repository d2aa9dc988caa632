import { expect, test } from 'vitest'
import { gradedBots, playSeason } from '../../scripts/ratings/club.ts'
import { elo, judge, ours } from '../../scripts/ratings/raters.ts'
import { mean } from '../../scripts/statistics.ts'
import { kingsCorners } from '../../src/games/kings-corners/game.ts'
import { TUNING } from '../../src/objects/ratings/rule.ts'

test('ratings foretell a club’s results better than a coin and than the library’s own numbers, and as well as Elo', () => {
  const seasons = Array.from({ length: 10 }, (_, seed) => playSeason(gradedBots(kingsCorners, 0.7), 2, `test ${seed}`))
  const lossOf = (rater) => mean(seasons.map((season) => judge(rater(), season).logLoss))
  const own = lossOf(() => ours(TUNING))
  expect(own).toBeLessThan(Math.LN2 - 0.02)
  expect(own).toBeLessThan(lossOf(() => ours({ ...TUNING, deviation: 350 })) - 0.02)
  expect(own).toBeLessThan(lossOf(() => elo(32)) + 0.002)
})
