// Fixed deals for the tests. Seat 0 moves first.
import assert from 'node:assert/strict'
import { engineFor, type LocalMatch } from 'postcard/engine'
import { type Card, isCard } from 'postcard/game'
import games from '../games.ts'
import type { Options, Table } from '../src/schemas.ts'

export const { newMatch, bot } = engineFor(games)

export type GinMatch = LocalMatch<'gin-rummy', typeof games>

export const cards = (text: string): Card[] => text.split(' ').filter(isCard)

/** Three melds and a king. */
export const READY = 'AC 2C 3C 7D 7H 7S 9S 10S JS KD'
/** No meld, and nothing to lay off on those. It counts 67. */
export const POOR = '2D 4D 9D QD 3H 5H 10H KH 6C 8C'

/** `next` is the upcard, and then the top of the stock. */
export function deal(first: string, dealer: string, next: string, options: Partial<Options> = {}): GinMatch {
  const deck = cards(`${first} ${dealer} ${next}`)
  return newMatch({ game: 'gin-rummy', options: { maxDeals: 1, ...options }, deck, firstSeat: 0, seed: 'fixed' })
}

export function tableOf(match: GinMatch): Table {
  const { table } = match.view(null)
  assert.ok(table)
  return table
}

export const pointsIn = (match: GinMatch): number[] => tableOf(match).scores.map(({ points }) => points)

export const movesOf = (match: GinMatch, seat: number): string[] =>
  match.view(seat).you?.legalMoves.map(({ notation }) => notation) ?? []
