import assert from 'node:assert/strict'
import { test } from 'node:test'
import { countOf, isMeld, layOffs, leastDeadwood } from '../src/melds.ts'
import { bestDefence } from '../src/scoring.ts'
import { cards } from './deals.ts'

test('a meld is a set or a run, and aces are low', () => {
  for (const meld of ['7C 7D 7S', '7C 7D 7H 7S', 'AH 2H 3H', 'KS JS 10S QS']) assert.ok(isMeld(cards(meld)), meld)
  for (const other of ['7C 7D', 'QH KH AH', '2H 3H 5H', '2H 3S 4H']) assert.ok(!isMeld(cards(other)), other)
})

test('an ace counts 1, and a face card 10', () => {
  assert.equal(countOf(cards('AS 9S 10S KS')), 30)
})

test('a card that two melds want goes where it saves more', () => {
  assert.equal(leastDeadwood(cards('7C 7D 7H 8H 9H')), 14)
  assert.equal(leastDeadwood(cards('7C 7D 7H 6H 5H')), 11)
  assert.equal(leastDeadwood(cards('7C 7D 7S 7H 8H 9H')), 0)
})

test('a card that fits a set and a run is laid off on the run, to make room for the next', () => {
  assert.deepEqual(layOffs(cards('8H 7H 3H KS'), [cards('7C 7D 7S'), cards('4H 5H 6H')]), cards('7H 8H 3H'))
})

test('the defender breaks up a set if that lays off more', () => {
  const melds = [cards('AC 2C 3C'), cards('AD 2D 3D')]
  assert.deepEqual(bestDefence(cards('4C 4D 4H 5C 5D'), melds).deadwood, ['4H'])
})
