import * as z from 'zod'
import { emptyBodySchema } from '../../protocol/common.ts'
import type { ProblemCode } from '../../protocol/problem-codes.ts'

/** Who may call: anyone, a token with at least this scope, or the holder of the operator's secret. */
export type Access = 'open' | 'read' | 'play' | 'full' | 'operator'

/** One route of the API. Both the router and the OpenAPI document are made from these. */
export interface Operation<Query = unknown, Body = unknown, Answer = unknown> {
  id: string
  method: 'GET' | 'POST' | 'PATCH' | 'DELETE'
  /** With parameters in braces. */
  path: string
  tag: 'Players' | 'Games' | 'Matches' | 'Webhooks' | 'Server'
  summary: string
  description: string
  access: Access
  query: z.ZodType<Query>
  /** `emptyBodySchema` where the route takes none. */
  body: z.ZodType<Body>
  bodyExample?: object
  status: 101 | 200 | 201 | 204
  /** `noAnswerSchema` for 101 and 204. */
  answer: z.ZodType<Answer>
  /** Its own problems, apart from those that `access`, a body or a query can bring to any route. */
  problems: ProblemCode[]
  /** Needs a seat in the match, which is checked before the form of the request. */
  seated?: boolean
  /** Whether a token that is limited to one match may call it. By default, only where `access` is `open`. */
  forOneMatch?: boolean
  /** Honours Idempotency-Key. */
  keyed?: boolean
  /** Takes a body in notation as well as JSON. */
  notation?: boolean
  /** Answers `Accept: text/plain` with the match drawn as text. */
  drawn?: boolean
  /** Has an ETag, and honours If-None-Match. */
  conditional?: boolean
  /** Answers with a Location header. */
  located?: boolean
}

export const noQuerySchema = z.object({})
export const noAnswerSchema = z.null()

/** What an operation has unless it says otherwise. */
export const PLAIN = { query: noQuerySchema, body: emptyBodySchema, status: 200 } as const

export function operation<Query, Body, Answer>(
  definition: Operation<Query, Body, Answer>,
): Operation<Query, Body, Answer> {
  return definition
}
