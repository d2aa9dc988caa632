import type * as z from 'zod'
import { quote } from '../cards/quote.ts'
import { suitNamed } from '../cards/spelling.ts'
import type { Game, ParsedMove } from './game.ts'
import { type Field, type MoveShape, shapesOf } from './move-shapes.ts'
import { firstCard, parsedAs, parseError, type Reader, readCards, readMove } from './notation.ts'

/** A field's value, and how many words it took. Null if the words do not begin with one. */
type Taken = { value: unknown; length: number } | { fault: string } | null

function take(field: Field, words: string[]): Taken {
  const word = words[0]?.toLowerCase() ?? ''
  switch (field.kind) {
    case 'card': {
      const found = words.length > 0 && firstCard(words)
      return found ? (found.ok ? { value: found.card, length: found.length } : { fault: found.detail }) : null
    }
    case 'cards': {
      if (words.length === 0 && field.optional) return null
      const list = readCards(words, (cards) => cards)
      return list.ok ? { value: list.move, length: words.length } : { fault: list.detail }
    }
    case 'flag':
      if (word === field.name.toLowerCase()) return { value: true, length: 1 }
      return field.optional ? null : { value: false, length: 0 }
    case 'number':
      return /^-?\d{1,15}$/.test(word) ? { value: Number(word), length: 1 } : null
    case 'choice': {
      const suit = suitNamed(word)
      const value =
        field.values.find((choice) => String(choice).toLowerCase() === word) ??
        field.values.find((choice) => suit && suitNamed(String(choice)) === suit)
      return value === undefined ? null : { value, length: 1 }
    }
    case 'other':
      return null
  }
}

function placeholderOf(field: Field): string {
  if (field.kind === 'flag') return `[${field.name}]`
  const text = field.kind === 'choice' ? field.values.join('|') : field.name.toUpperCase()
  return field.optional ? `[${text}]` : text
}

function readShape<Move>(schema: z.ZodType<Move>, { verb, fields }: MoveShape, words: string[]): ParsedMove<Move> {
  const usage = `Write "${[verb, ...fields.map(placeholderOf)].join(' ')}".`
  const move: Record<string, unknown> = { type: verb }
  let rest = words
  let skipped: string | null = null
  for (const field of fields) {
    const taken = take(field, rest)
    if (taken && 'value' in taken) {
      move[field.name] = taken.value
      rest = rest.slice(taken.length)
    } else if (field.optional) skipped ??= taken?.fault ?? null
    else return parseError(taken?.fault ?? usage)
  }
  if (rest.length > 0) return parseError(skipped ?? `${quote(rest.join(' '))} does not belong here. ${usage}`)
  const { data, error } = schema.safeParse(move)
  if (!error) return parsedAs(data)
  const [issue] = error.issues
  return parseError(`${usage} ${String(issue?.path[0] ?? 'move').toUpperCase()}: ${issue?.message}.`)
}

function wordsOf(field: Field, value: unknown): unknown {
  if (field.kind === 'flag') return value ? field.name : []
  return value ?? []
}

/** A move's `type`, and then its fields in the order of the schema: "lay 7H 8H 9H". A true flag is its own name. */
export function notationOf<Move extends object>(
  schema: z.ZodType<Move>,
): Pick<Game<object, object, object, Move>, 'parseMove' | 'formatMove'> {
  const shapes = shapesOf(schema)
  const readers = shapes.map((shape): [string, Reader<Move>] => [
    String(shape.verb),
    (words) => readShape(schema, shape, words),
  ])
  return {
    parseMove: (notation) => readMove(notation, Object.fromEntries(readers)),
    formatMove(move) {
      const values = new Map<string, unknown>(Object.entries(move))
      const fields = shapes.find(({ verb }) => verb === values.get('type'))?.fields ?? []
      return [values.get('type'), ...fields.flatMap((field) => wordsOf(field, values.get(field.name)))].join(' ')
    },
  }
}
