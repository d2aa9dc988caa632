import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { PACK } from '../../../src/cards/card.ts'
import { below, commitmentOf, firstSeatOf, seedFromText, shuffleCards, stackDeck } from '../../../src/cards/shuffle.ts'

const seed = '000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f'
const entropy = ['alice', '']
const first =
  '8D 4C 3H 8H 6S QC JD 5C QS 2C KH AH AS QH 4H 2D 8S 5D JC 9C 7D 3C 3D 10S JH 5H ' +
  '7S 10C 4S 9D 8C 4D 7H 10H 2H KD AD 10D 9H 2S KS 9S 7C 6C KC QD JS AC 3S 5S 6H 6D'

test('the test vector gives its commitment, first seat and shuffles', () => {
  expect(commitmentOf(seed)).toBe('630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd')
  expect(firstSeatOf(seed, entropy)).toBe(1)
  expect(shuffleCards(seed, entropy, 1, PACK).join(' ')).toBe(first)
  expect(shuffleCards(seed, entropy, 2, PACK).slice(0, 5).join(' ')).toBe('8S KS AD 6D 4S')
})

test('the manual prints the same vector', () => {
  const page = readFileSync(new URL('../../../docs/fairness.md', import.meta.url), 'utf8').replace(/\s+/g, ' ')
  for (const value of [seed, commitmentOf(seed), first]) expect(page).toContain(value)
})

test('the order in which cards are handed to a shuffle makes no difference', () => {
  expect(shuffleCards(seed, entropy, 1, PACK.toReversed()).join(' ')).toBe(first)
})

test('the same entropy from another seat gives another deck', () => {
  expect(shuffleCards(seed, ['', 'alice'], 1, PACK).join(' ')).not.toBe(first)
})

test('a word from the uneven end of the range is dropped', () => {
  const limit = 2 ** 32 - (2 ** 32 % 52)
  const words = [limit, limit - 1]
  expect(below({ next: () => ({ done: false, value: words.shift() ?? 0 }) }, 52)).toBe(51)
})

test('a practice seed is the SHA-256 of its text', () => {
  expect(seedFromText('abc')).toBe('ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad')
})

test('a practice deck is taken out of the shuffle and put on top', () => {
  expect(stackDeck(['8D', '4C', '3H', '8H'], ['8H', '4C'])).toEqual(['8H', '4C', '8D', '3H'])
})
