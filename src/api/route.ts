import type { Context } from 'hono'
import type { Identity } from '../objects/caller.ts'
import type { Env } from '../objects/env.ts'
import { LIMITS } from '../protocol/limits.ts'
import { accept, type Outcome, refuseField } from '../protocol/refusal.ts'
import { validate } from '../protocol/validate.ts'
import { publicOrigin } from '../runtime/settings.ts'
import { anyone, aPlayer, type Gate, theOperator } from './access.ts'
import { parseBody, readBytes } from './body.ts'
import { askMatch, type Call, callerOf, type Visit } from './call.ts'
import type { Operation } from './operations/operation.ts'
import { checkRate } from './rate-limits.ts'
import { type Reply, replyResponse } from './reply.ts'
import { problemResponse } from './responses.ts'

export type ApiContext = Context<{ Bindings: Env }>

export interface Route {
  operation: Operation
  serve(context: ApiContext): Promise<Response>
}

type Handler<Query, Body, Answer, Who> = (call: Call<Query, Body, Who>) => Promise<Outcome<Reply<NoInfer<Answer>>>>

const NO_BYTES = new Uint8Array()

export function originOf(context: ApiContext): string {
  return publicOrigin(context.env, context.req.url)
}

function readKey(header: string | undefined): Outcome<string | null> {
  if (header === undefined) return accept(null)
  const key = /^"(.*)"$/.exec(header)?.[1]?.replace(/\\(["\\])/g, '$1') ?? header
  const length = [...key].length
  if (length >= 1 && length <= LIMITS.keyCharacters) return accept(key)
  return refuseField('/Idempotency-Key', `The header must have 1 to ${LIMITS.keyCharacters} characters.`)
}

function readForm<Query, Body>(
  context: ApiContext,
  operation: Operation<Query, Body>,
  bytes: Uint8Array,
): Outcome<{ query: Query; body: Body; key: string | null }> {
  const query = validate(operation.query, context.req.query())
  if (!query.ok) return query
  const key = readKey(operation.keyed ? context.req.header('idempotency-key') : undefined)
  if (!key.ok) return key
  const parsed = parseBody(bytes, operation.notation ?? false)
  const body = parsed.ok ? validate(operation.body, parsed.value) : parsed
  return body.ok ? accept({ query: query.value, body: body.value, key: key.value }) : body
}

/** The checks that all routes share, in the order of the contract: token, rate, sight of the match, seat, form. */
function checkedRoute<Query, Body, Answer, Who extends Identity | null>(
  operation: Operation<Query, Body, Answer>,
  gate: Gate<Who>,
  handle: Handler<Query, Body, Answer, Who>,
): Route {
  async function run(context: ApiContext, origin: string): Promise<Outcome<Reply<Answer>>> {
    const { env, req } = context
    const bytes = operation.method === 'GET' ? accept(NO_BYTES) : await readBytes(req.raw)
    const arrival = { env, request: req.raw, origin, params: req.param() }
    const admitted = await gate(arrival, operation)
    const tooFast = await checkRate({ ...arrival, identity: admitted.ok ? admitted.value : null }, operation)
    if (tooFast) return tooFast
    if (!admitted.ok) return admitted
    if (!bytes.ok) return bytes
    const visit: Visit<Who> = { ...arrival, identity: admitted.value }
    const form = readForm(context, operation, bytes.value)
    if (form.ok) return handle({ ...visit, ...form.value })
    const seated = operation.seated ? await askMatch(visit, (match) => match.checkSeat(callerOf(visit))) : null
    return seated && !seated.ok ? seated : form
  }
  return {
    operation,
    async serve(context: ApiContext): Promise<Response> {
      const origin = originOf(context)
      const outcome = await run(context, origin)
      return outcome.ok ? replyResponse(context, operation, outcome.value) : problemResponse(outcome, origin)
    },
  }
}

/** A route that anyone may call, with a token or without. */
export function openRoute<Query, Body, Answer>(
  operation: Operation<Query, Body, Answer>,
  handle: Handler<Query, Body, Answer, Identity | null>,
): Route {
  return checkedRoute(operation, anyone, handle)
}

/** A route that takes a player's token, of the operation's scope. */
export function route<Query, Body, Answer>(
  operation: Operation<Query, Body, Answer>,
  handle: Handler<Query, Body, Answer, Identity>,
): Route {
  return checkedRoute(operation, aPlayer, handle)
}

export function operatorRoute<Query, Body, Answer>(
  operation: Operation<Query, Body, Answer>,
  handle: Handler<Query, Body, Answer, null>,
): Route {
  return checkedRoute(operation, theOperator, handle)
}

export function replyWith<Answer>(outcome: Outcome<Answer>): Outcome<Reply<Answer>> {
  return outcome.ok ? accept({ answer: outcome.value }) : outcome
}
