import assert from 'node:assert/strict'
import { test } from 'node:test'
import { cards, deal, movesOf, POOR, pointsIn, READY, tableOf } from './deals.ts'

/** Two melds, the 4C and 5C to lay off on READY's run, and 5 in deadwood. */
const STRONG = '2D 3D 4D QC QD QH 4C 5C 2H 3H'

test('a knock scores the difference in deadwood', () => {
  assert.deepEqual(pointsIn(deal(READY, POOR, '4S').play('take, knock KD')), [63, 0])
})

test('a knock needs deadwood within the limit', () => {
  assert.deepEqual(pointsIn(deal(READY, POOR, 'QH').play('take, knock KD')), [57, 0])
  assert.throws(() => deal(READY, POOR, 'QH', { knockLimit: 9 }).play('take, knock KD'), /your deadwood is 10/)
})

test('the defender lays off, and undercuts with as little deadwood or less', () => {
  const match = deal(READY, STRONG, '6H').play('take, knock KD')
  assert.deepEqual(tableOf(match).showdown?.defence.laidOff, cards('4C 5C'))
  assert.deepEqual(pointsIn(match), [0, 26])
  assert.deepEqual(pointsIn(deal(READY, STRONG, '5S', { undercutBonus: 10 }).play('take, knock KD')), [0, 10])
  assert.deepEqual(pointsIn(deal(READY, STRONG, '4S').play('take, knock KD')), [1, 0])
})

test('nothing is laid off on gin', () => {
  assert.deepEqual(pointsIn(deal(READY, STRONG, 'QS').play('take, knock KD')), [25 + 14, 0])
})

test('melds of the knocker’s own choice can keep a card from being laid off', () => {
  const choice = deal('AC AD AH 2H 3H 7S 8S 9S 10S KD', '4H 5H 6C 8C 10C QC 4D 6D 8D 10D', 'JS').play('take')
  assert.deepEqual(pointsIn(choice.clone().play('knock KD')), [62 - 2, 0])
  assert.deepEqual(pointsIn(choice.play('meld AC, AD, AH, knock KD')), [71 - 5, 0])
})

test('a meld is refused unless a knock can follow it, and then only a knock can', () => {
  const match = deal('7C 7D 7H 8H 9H AS 2S 3S 4S KD', POOR.replace('10H', '10C'), '7S').play('take')
  assert.throws(() => match.play('meld 7C 8H 9H'), /A meld is three or more/)
  assert.throws(() => match.play('meld 7C 7D 7H 7S'), /could not get down to 10/)
  match.play('meld 7C 7D 7S')
  assert.throws(() => match.play('discard KD'), /now you must knock/)
  assert.ok(movesOf(match, 0).includes('knock KD'))
})

test('melds are face down until the knock', () => {
  const match = deal(READY, POOR, '4S').play('take, meld 7D 7H 7S')
  assert.deepEqual(match.view(0).you?.privateView?.laid, [cards('7D 7H 7S')])
  for (const seat of [1, null])
    assert.doesNotMatch(JSON.stringify([match.view(seat), match.events(seat)]), /\b7[DHS]\b/)
  assert.match(JSON.stringify(match.play('knock KD').events(1)), /7D 7H 7S/)
})

test('the loser deals next', () => {
  assert.equal(tableOf(deal(READY, POOR, '4S', { maxDeals: 2 }).play('take, knock KD')).dealer, 1)
  assert.equal(tableOf(deal(READY, STRONG, '6H', { maxDeals: 2 }).play('take, knock KD')).dealer, 0)
})
