import * as z from 'zod'
import { JOKER } from '../cards/card.ts'

/** What a field of a move may be. `other` is anything that no game may use. */
export type FieldKind =
  | { kind: 'card' | 'cards' | 'flag' | 'other' }
  | { kind: 'number'; least: number; most: number }
  | { kind: 'choice'; values: readonly unknown[] }

export type Field = FieldKind & { name: string; optional: boolean }

/** One kind of move. `verb` is its `type`, or null if that is not one fixed word. */
export interface MoveShape {
  verb: string | null
  fields: Field[]
}

export function kindOf(schema: z.core.$ZodType): FieldKind {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) return kindOf(schema.unwrap())
  if (schema instanceof z.ZodPipe) return kindOf(schema.out)
  if (schema instanceof z.ZodBoolean) return { kind: 'flag' }
  if (schema instanceof z.ZodLiteral) return { kind: 'choice', values: [...schema.values] }
  if (schema instanceof z.ZodArray) return { kind: kindOf(schema.element).kind === 'card' ? 'cards' : 'other' }
  if (schema instanceof z.ZodEnum)
    return schema.options.includes(JOKER) ? { kind: 'card' } : { kind: 'choice', values: schema.options }
  if (!(schema instanceof z.ZodNumber && schema.isInt)) return { kind: 'other' }
  return { kind: 'number', least: schema.minValue ?? 0, most: schema.maxValue ?? 0 }
}

/** An object's fields, in the order of its schema. */
export function fieldsOf(schema: z.core.$ZodType): Field[] {
  if (!(schema instanceof z.ZodObject)) return []
  return Object.entries<z.core.$ZodType>(schema.shape).map(([name, field]) => ({
    ...kindOf(field),
    name,
    optional: field instanceof z.ZodOptional || field instanceof z.ZodDefault,
  }))
}

/** The kinds of move that a game's `schemas.move` allows. */
export function shapesOf(schema: z.core.$ZodType): MoveShape[] {
  if (schema instanceof z.ZodUnion) return schema.options.flatMap(shapesOf)
  const fields = fieldsOf(schema)
  const type = fields.find(({ name }) => name === 'type')
  const verbs = type?.kind === 'choice' ? type.values : [null]
  return verbs.map((verb) => ({
    verb: typeof verb === 'string' ? verb : null,
    fields: fields.filter((field) => field !== type),
  }))
}
