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

/** Gives the same value back unless the field at `path` is null. */
function withoutNullAt(value: unknown, [step, ...rest]: readonly PropertyKey[]): unknown {
  if (step === undefined || !isFields(value)) return value
  const { [step]: field, ...others } = value
  if (rest.length === 0) return field === null ? others : value
  const inner = withoutNullAt(field, rest)
  return inner === field ? value : { ...value, [step]: inner }
}

/** Like `validate`, but a null that the schema has no meaning for counts as absent, as generated clients intend it. */
export function validateBody<Value>(schema: z.ZodType<Value>, input: unknown, base = ''): Outcome<Value> {
  const parsed = schema.safeParse(input)
  if (parsed.success) return accept(parsed.data)
  return validate(schema, parsed.error.issues.map(({ path }) => path).reduce(withoutNullAt, input), base)
}

/** Generated clients send the fields of every kind of move, with null for the others', and enums in capitals. */
export function validateMove<Value>(schema: z.ZodType<Value>, input: object, base: string): Outcome<Value> {
  const fields = Object.entries(input)
    .filter(([, value]) => value !== null)
    .map(([name, value]) => [name, name === 'type' && typeof value === 'string' ? value.toLowerCase() : value])
  return validate(schema, Object.fromEntries(fields), base)
}
