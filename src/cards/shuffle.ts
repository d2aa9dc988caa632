import { hmac } from '@noble/hashes/hmac.js'
import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js'
import { type Card, inPackOrder, withoutCards } from './card.ts'

const WORD_RANGE = 2 ** 32

export const commitmentOf = (seed: string): string => bytesToHex(sha256(hexToBytes(seed)))

/** The seed of a practice match. */
export const seedFromText = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)))

function* wordsOf(seed: string, entropy: readonly string[], index: number): Generator<number, never> {
  const key = hmac(sha256, hexToBytes(seed), utf8ToBytes(`shuffle-v1:${index}:${entropy.join(',')}`))
  const counter = new Uint8Array(4)
  for (let count = 0; ; count++) {
    new DataView(counter.buffer).setUint32(0, count)
    const block = hmac(sha256, key, counter)
    const words = new DataView(block.buffer, block.byteOffset, block.byteLength)
    for (let offset = 0; offset < block.byteLength; offset += 4) yield words.getUint32(offset)
  }
}

/** A number below `bound`. Words from the uneven end of the range are dropped, so that none is favoured. */
export function below(words: Iterator<number, never>, bound: number): number {
  const limit = WORD_RANGE - (WORD_RANGE % bound)
  for (;;) {
    const word = words.next().value
    if (word < limit) return word % bound
  }
}

/** `entropy` has one string per seat. */
export function firstSeatOf(seed: string, entropy: readonly string[]): number {
  return below(wordsOf(seed, entropy, 0), entropy.length)
}

/** The match's shuffle number `index` (from 1) of these cards, top first. */
export function shuffleCards(seed: string, entropy: readonly string[], index: number, cards: readonly Card[]): Card[] {
  const words = wordsOf(seed, entropy, index)
  const deck = inPackOrder(cards)
  for (let last = deck.length - 1; last > 0; last--) {
    const displaced = deck.splice(below(words, last + 1), 1, ...deck.slice(last, last + 1))
    deck.splice(last, 1, ...displaced)
  }
  return deck
}

/** Takes the cards of `top` out of the deck, and puts them on top in that order. */
export function stackDeck(deck: readonly Card[], top: readonly Card[]): Card[] {
  const missing = withoutCards(top, deck)
  return [...withoutCards(top, missing), ...withoutCards(deck, top)]
}
