import type { HonoRequest } from 'hono'
import type * as z from 'zod'
import { LIMITS } from '../protocol/limits.ts'
import { accept, type Outcome, refuseField } from '../protocol/refusal.ts'
import { validate, validateBody } from '../protocol/validate.ts'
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

/** The first of a repeated name counts. Hono's own parser searches the rest of the query for each name with no `=`. */
function queryOf(url: string): Record<string, string> {
  return url.includes('?') ? Object.fromEntries([...new URL(url).searchParams].reverse()) : {}
}

/** Other unknown names are ignored, but to ignore a misspelling of this one would play a move. */
function withExpectedVersion(query: Record<string, string | undefined>): Outcome<object> {
  const spellings = Object.keys(query).filter((name) => name.replace(/[_-]/g, '').toLowerCase() === 'expectedversion')
  const [expectedVersion, another] = new Set(spellings.map((name) => query[name]))
  if (another !== undefined) return refuseField('/expectedVersion', 'The query gives it twice, and the two disagree.')
  return accept(expectedVersion === undefined ? query : { ...query, expectedVersion })
}

export function readForm<Query, Body>(
  request: HonoRequest,
  bytes: Uint8Array,
  schemas: FormSchemas<Query, Body>,
): Outcome<Form<Query, Body>> {
  const named = withExpectedVersion(queryOf(request.url))
  const query = named.ok ? validate(schemas.query, named.value) : named
  if (!query.ok) return query
  const key = readKey(schemas.keyed ? request.header('idempotency-key') : undefined)
  if (!key.ok) return key
  const parsed = parseBody(bytes, schemas.notation ?? false)
  const body = parsed.ok ? validateBody(schemas.body, parsed.value) : parsed
  return body.ok ? accept({ query: query.value, body: body.value, key: key.value }) : body
}
