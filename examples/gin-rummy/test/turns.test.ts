import assert from 'node:assert/strict'
import { test } from 'node:test'
import { deal, type GinMatch, movesOf, POOR, pointsIn, READY, tableOf } from './deals.ts'

function discardAny(match: GinMatch): void {
  const moves = movesOf(match, match.turn?.seat ?? 0)
  match.play(moves.filter((move) => move.startsWith('discard')).slice(0, 1))
}

test('the upcard is offered to each seat, and then the first is given a card from the stock', () => {
  const match = deal(READY, POOR, 'QH 5S')
  assert.deepEqual(movesOf(match, 0), ['take', 'pass'])
  assert.throws(() => match.play('draw'), /First take the upcard, or pass/)
  assert.deepEqual(movesOf(match.play('pass'), 1), ['take', 'pass'])
  match.play('pass')
  assert.ok(movesOf(match, 0).includes('discard 5S'))
  assert.deepEqual(movesOf(match.play('discard 5S'), 1), ['draw', 'take'])
})

test('a card that is taken stays in sight, and cannot be discarded in that turn', () => {
  const match = deal(READY, POOR, '4S').play('take')
  for (const move of ['discard 4S', 'knock 4S']) assert.throws(() => match.play(move), /just taken 4S/)
  match.play('discard KD').play('take, discard KH')
  assert.deepEqual(tableOf(match).hands, [
    { size: 10, known: ['4S'] },
    { size: 10, known: ['KD'] },
  ])
  assert.deepEqual(tableOf(match.play('take, discard 4S')).hands[0]?.known, ['KH'])
})

test('a deal is dead at a discard with two cards in the stock, and the same seat deals again', () => {
  const match = deal(READY, POOR, 'QH', { maxDeals: 2 }).play('pass').play('pass')
  while (tableOf(match).stock > 2) {
    discardAny(match)
    match.play('draw')
  }
  assert.equal(tableOf(match).deal, 1)
  discardAny(match)
  assert.deepEqual([tableOf(match).deal, tableOf(match).dealer, pointsIn(match)], [2, 1, [0, 0]])
})

test('two seats that only take discards cannot go on for ever', () => {
  const match = deal(READY, POOR, 'QH')
  for (let turn = 0; turn < 100; turn++) discardAny(match.play('take'))
  assert.deepEqual([match.turn, pointsIn(match)], [null, [0, 0]])
})
