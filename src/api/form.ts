import type { HonoRequest } from 'hono'
import type * as z from 'zod'
import { LIMITS } from '../protocol/limits.ts'
import { accept, type Outcome, refuseField } from '../protocol/refusal.ts'
import { validate } from '../protocol/validate.ts'
import { parseBody } from './body.ts'

/** What a request asks for, parsed. */
export interface Form<Query, Body> {
  query: Query
  body: Body
  /** Its Idempotency-Key, where the route honours one. */
  key: string | null
}

interface FormSchemas<Query, Body> {
  query: z.ZodType<Query>
  body: z.ZodType<Body>
  keyed?: boolean
  notation?: boolean
}

function readKey(header: string | undefined): Outcome<string | null> {
  if (header === undefined) return accept(null)
  const key = /^"(.*)"$/.exec(header)?.[1]?.replace(/\\(["\\])/g, '$1') ?? header
  const length = [...key].length
  if (length >= 1 && length <= LIMITS.keyCharacters) return accept(key)
  return refuseField('/Idempotency-Key', `The header must have 1 to ${LIMITS.keyCharacters} characters.`)
}

export function readForm<Query, Body>(
  request: HonoRequest,
  bytes: Uint8Array,
  schemas: FormSchemas<Query, Body>,
): Outcome<Form<Query, Body>> {
  const query = validate(schemas.query, request.query())
  if (!query.ok) return query
  const key = readKey(schemas.keyed ? request.header('idempotency-key') : undefined)
  if (!key.ok) return key
  const parsed = parseBody(bytes, schemas.notation ?? false)
  const body = parsed.ok ? validate(schemas.body, parsed.value) : parsed
  return body.ok ? accept({ query: query.value, body: body.value, key: key.value }) : body
}
