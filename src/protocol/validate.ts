import type { z } from 'zod'
import { excerpt } from '../cards/quote.ts'
import { accept, type FieldError, type Outcome, refuseFields } from './refusal.ts'

const MOST_ERRORS = 10

function pointerTo(base: string, path: readonly PropertyKey[]): string {
  const steps = path.map((step) => excerpt(String(step)).replaceAll('~', '~0').replaceAll('/', '~1'))
  return [base, ...steps].join('/')
}

function errorsOf(issue: z.core.$ZodIssue, base: string): FieldError[] {
  if (issue.code === 'unrecognized_keys') {
    return issue.keys
      .slice(0, MOST_ERRORS)
      .map((key) => ({ pointer: pointerTo(base, [...issue.path, key]), detail: 'There is no such field.' }))
  }
  return [{ pointer: pointerTo(base, issue.path), detail: issue.message.replace(/[^.?]$/, '$&.') }]
}

function wording(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'invalid_union' && Array.isArray(issue.options))
    return `Must be one of ${issue.options.join(', ')}.`
  return issue.code === 'invalid_type' && issue.input === undefined ? 'Is required.' : undefined
}

/** Parses input, or names each field that is wrong. `base` is the pointer to the input itself. */
export function validate<Value>(schema: z.ZodType<Value>, input: unknown, base = ''): Outcome<Value> {
  const parsed = schema.safeParse(input, { error: wording })
  if (parsed.success) return accept(parsed.data)
  const issues = parsed.error.issues.slice(0, MOST_ERRORS)
  return refuseFields(issues.flatMap((issue) => errorsOf(issue, base)).slice(0, MOST_ERRORS))
}

function isFields(value: unknown): value is Record<PropertyKey, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** Drops each null that one of the paths ends at. It visits a field once, however many paths there are. */
function withoutNullsAt(value: unknown, paths: PropertyKey[][]): unknown {
  if (!isFields(value)) return value
  const onward = new Map<PropertyKey | undefined, PropertyKey[][]>()
  for (const [step, ...rest] of paths) {
    const others = onward.get(step) ?? []
    others.push(rest)
    onward.set(step, others)
  }
  const kept = Object.entries(value).flatMap(([name, field]) => {
    const inner = onward.get(name)
    if (!inner) return [[name, field]]
    return field === null ? [] : [[name, withoutNullsAt(field, inner)]]
  })
  return Object.fromEntries(kept)
}

/** Like `validate`, but a null that the schema has no meaning for counts as absent, as generated clients intend it. */
export function validateBody<Value>(schema: z.ZodType<Value>, input: unknown, base = ''): Outcome<Value> {
  const parsed = schema.safeParse(input)
  if (parsed.success) return accept(parsed.data)
  const paths = parsed.error.issues.map(({ path }) => path)
  return validate(schema, withoutNullsAt(input, paths), base)
}

/** Generated clients send the fields of every kind of move, with null for the others', and enums in capitals. */
export function validateMove<Value>(schema: z.ZodType<Value>, input: object, base: string): Outcome<Value> {
  const fields = Object.entries(input)
    .filter(([, value]) => value !== null)
    .map(([name, value]) => [name, name === 'type' && typeof value === 'string' ? value.toLowerCase() : value])
  return validate(schema, Object.fromEntries(fields), base)
}
