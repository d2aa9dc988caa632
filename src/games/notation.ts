import type { Card } from '../cards/card.ts'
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

/** A card may take several words, so each place where the first could end is tried. */
export function readTwoCards<Move>(
  words: string[],
  usage: string,
  toMove: (first: Card, second: Card) => Move,
): ParsedMove<Move> {
  if (words.length < 2 || parseCard(words.join(' ')).ok) return parseError(usage)
  for (let length = 1; length <= MOST_WORDS_IN_A_CARD; length++) {
    const first = parseCard(words.slice(0, length).join(' '))
    if (first.ok) return readCard(words.slice(length), usage, (second) => toMove(first.card, second))
  }
  const inEnglish = words[1]?.toLowerCase() === 'of'
  const first = parseCard(words.slice(0, inEnglish ? MOST_WORDS_IN_A_CARD : 1).join(' '))
  return first.ok ? parseError(usage) : first
}
