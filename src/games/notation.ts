import type { Card } from '../cards/card.ts'
import { MOST_CARDS } from '../cards/pack.ts'
import { quote } from '../cards/quote.ts'
import { parseCard } from '../cards/spelling.ts'
import type { ParsedMove } from './game.ts'

/** Reads the words that follow a move's verb. */
export type Reader<Move> = (words: string[]) => ParsedMove<Move>

export const parsedAs = <Move>(move: Move): ParsedMove<Move> => ({ ok: true, move })
export const parseError = (detail: string): ParsedMove<never> => ({ ok: false, detail })

/** Hands a move to the reader that its first word names. */
export function readMove<Move>(notation: string, readers: Record<string, Reader<Move>>): ParsedMove<Move> {
  const [verb = '', ...words] = notation.trim().split(/\s+/)
  const reader = Object.entries(readers).find(([name]) => name === verb.toLowerCase())?.[1]
  if (reader) return reader(words)
  const verbs = Object.keys(readers)
  const choice = [verbs.slice(0, -1).join(', '), verbs.at(-1)].filter(Boolean).join(' or ')
  return parseError(`${quote(notation)} is not a move: begin with ${choice}.`)
}

export function readCard<Move>(words: string[], usage: string, toMove: (card: Card) => Move): ParsedMove<Move> {
  if (words.length === 0) return parseError(usage)
  const parsed = parseCard(words.join(' '))
  return parsed.ok ? parsedAs(toMove(parsed.card)) : parsed
}

const MOST_WORDS_IN_A_CARD = 3

/** The card with which these words begin, and how many of them it takes. */
export function firstCard(words: string[]): { ok: true; card: Card; length: number } | { ok: false; detail: string } {
  for (let length = 1; length <= MOST_WORDS_IN_A_CARD; length++) {
    const parsed = parseCard(words.slice(0, length).join(' '))
    if (parsed.ok) return { ...parsed, length }
  }
  // The refusal quotes the words that were meant as one card.
  const length = words[1]?.toLowerCase() === 'of' ? MOST_WORDS_IN_A_CARD : 1
  const parsed = parseCard(words.slice(0, length).join(' '))
  return parsed.ok ? { ...parsed, length } : parsed
}

export function readTwoCards<Move>(
  words: string[],
  usage: string,
  toMove: (first: Card, second: Card) => Move,
): ParsedMove<Move> {
  if (words.length < 2 || parseCard(words.join(' ')).ok) return parseError(usage)
  const first = firstCard(words)
  return first.ok ? readCard(words.slice(first.length), usage, (second) => toMove(first.card, second)) : first
}

/** Reads all the words as a list of cards, which may be empty. */
export function readCards<Move>(words: string[], toMove: (cards: Card[]) => Move): ParsedMove<Move> {
  const cards: Card[] = []
  for (let at = 0; at < words.length; ) {
    if (words[at]?.toLowerCase() === 'and' && at + 1 < words.length) at += 1
    if (cards.length === MOST_CARDS) return parseError(`A list has at most ${MOST_CARDS} cards.`)
    const first = firstCard(words.slice(at, at + MOST_WORDS_IN_A_CARD))
    if (!first.ok) return first
    cards.push(first.card)
    at += first.length
  }
  return parsedAs(toMove(cards))
}
