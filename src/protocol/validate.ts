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
  return issue.code === 'invalid_type' && issue.input === undefined ? 'Is required.' : undefined
}

/** Parses input, or names each field that is wrong. `base` is the pointer to the input itself. */
export function validate<Value>(schema: z.ZodType<Value>, input: unknown, base = ''): Outcome<Value> {
  const parsed = schema.safeParse(input, { error: wording })
  if (parsed.success) return accept(parsed.data)
  const issues = parsed.error.issues.slice(0, MOST_ERRORS)
  return refuseFields(issues.flatMap((issue) => errorsOf(issue, base)).slice(0, MOST_ERRORS))
}
