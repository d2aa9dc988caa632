import assert from 'node:assert/strict'
import { test } from 'node:test'
import { withBonuses } from '../src/scoring.ts'
import { deal, POOR, READY, tableOf } from './deals.ts'

test('reaching the target ends the match, and a shutout doubles its bonus', () => {
  const match = deal(READY, POOR, '4S', { target: 63, maxDeals: 9 }).play('take, knock KD')
  assert.deepEqual(match.result?.winners, [0])
  assert.deepEqual(tableOf(match).scores[0], { points: 63, dealsWon: 1, bonus: 225 })
  assert.equal(deal(READY, POOR, '4S', { target: 64, maxDeals: 9 }).play('take, knock KD').result, null)
})

test('each seat gets a bonus for each deal that it won', () => {
  const scores = [
    { points: 40, dealsWon: 2, bonus: 0 },
    { points: 104, dealsWon: 3, bonus: 0 },
  ]
  const bonuses = withBonuses(scores, 1).map(({ bonus }) => bonus)
  assert.deepEqual(bonuses, [50, 175])
})
