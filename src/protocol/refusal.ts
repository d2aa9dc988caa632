import type { ProblemCode } from './problem-codes.ts'

export interface FieldError {
  pointer: string
  detail: string
}

export interface RefusalFacts {
  version?: number
  limit?: number
  index?: number
  reason?: string
  errors?: FieldError[]
  /** Seconds, sent as the Retry-After header. */
  retryAfter?: number
}

/** A refusal is a value, since error classes do not survive a call between objects. */
export interface Refusal extends RefusalFacts {
  ok: false
  code: ProblemCode
  detail: string
}

export type Outcome<Value> = { ok: true; value: Value } | Refusal

export function accept<Value>(value: Value): { ok: true; value: Value } {
  return { ok: true, value }
}

export function refuse(code: ProblemCode, detail: string, facts: RefusalFacts = {}): Refusal {
  return { ok: false, code, detail, ...facts }
}

export function refuseFields(errors: FieldError[]): Refusal {
  const sentences = errors.map(({ pointer, detail }) => (pointer ? `${pointer.slice(1)}: ${detail}` : detail))
  return refuse('invalid-request', sentences.join(' '), { errors })
}

export function refuseField(pointer: string, detail: string): Refusal {
  return refuseFields([{ pointer, detail }])
}

export function notFound(thing: string): Refusal {
  return refuse('not-found', `There is no such ${thing}.`)
}

export function limitReached(limit: number, things: string): Refusal {
  return refuse('limit-reached', `The limit is ${limit} ${things}.`, { limit })
}

export function suspended(): Refusal {
  return refuse(
    'suspended',
    'The operator has suspended this account. It can still read, resign, export its data and delete itself.',
  )
}
