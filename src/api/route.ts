import type { Context } from 'hono'
import * as z from 'zod'
import type { Env } from '../objects/env.ts'
import { emptyBodySchema } from '../protocol/common.ts'
import { withInviteHint } from '../protocol/invite-code.ts'
import { accept, type Outcome } from '../protocol/refusal.ts'
import { admit, type IdentityFor } from './access.ts'
import { queryWithAs, readAsSpectator } from './as-spectator.ts'
import { readBytes } from './body.ts'
import { askMatch, type Call, callerOf, holderOf } from './call.ts'
import { payAtDoor } from './door.ts'
import { wakeEarly } from './early-wake.ts'
import { type Form, readForm } from './form.ts'
import type { Access, Operation } from './operation.ts'
import { originOf } from './origin.ts'
import { type Reply, replyResponse } from './reply.ts'
import { problemResponse } from './responses.ts'

export type ApiContext = Context<{ Bindings: Env }>

export interface Route extends Operation {
  serve(context: ApiContext): Promise<Response>
}

type ParamNames<Path> = Path extends `${string}{${infer Name}}${infer Rest}` ? Name | ParamNames<Rest> : never

interface Declaration<Path extends string, Needed extends Access, Query, Body, Answer>
  extends Operation<Query, Body, Answer> {
  path: Path
  access: Needed
  handle(
    call: Call<IdentityFor[Needed], Record<ParamNames<Path>, string>> &
      Form<NoInfer<Query>, NoInfer<Body>> & { bytes: Uint8Array },
  ): Promise<Outcome<Reply<NoInfer<Answer>>>>
}

const NO_BYTES = new Uint8Array()
const noQuerySchema = z.object({})

/** The checks that all routes share, in the order of the contract: token, rate, sight of the match, seat, form. */
async function checkAndHandle(
  context: ApiContext,
  origin: string,
  declared: Declaration<string, Access, unknown, unknown, unknown>,
  bytes: Outcome<Uint8Array>,
  woken: Call['woken'],
): Promise<Outcome<Reply<unknown>>> {
  const { env, req } = context
  const params: Record<string, string> = req.param()
  const anonymous = { env, request: req.raw, origin, params, identity: null, receivedAt: Date.now(), overShare: null }
  const admitted = await admit(anonymous, declared)
  const known = admitted.ok ? { ...anonymous, identity: admitted.value } : anonymous
  // The mail server speaks for every player, so each reply counts against its own. No flood shuts out the operator.
  const isFree = admitted.ok && (declared.access === 'mail-server' || declared.access === 'operator')
  const paid = isFree ? accept({ overShare: null }) : await payAtDoor(env, holderOf(known), declared)
  if (!paid.ok) return paid
  if (!admitted.ok) return admitted
  if (!bytes.ok) return bytes
  const asSpectator = readAsSpectator(declared, req.url)
  if (!asSpectator.ok) return asSpectator
  const call = { ...known, ...paid.value, asSpectator: asSpectator.value, woken }
  const { query = noQuerySchema, body = emptyBodySchema, keyed, notation } = declared
  const form = readForm(req, declared.rawBody ? NO_BYTES : bytes.value, { query, body, keyed, notation })
  if (form.ok) {
    const outcome = await declared.handle({ ...call, ...form.value, bytes: bytes.value })
    return withInviteHint(outcome, [form.value.query, form.value.body])
  }
  const { id } = params
  const seated =
    declared.seated &&
    id &&
    (await askMatch({ ...call, params: { id } }, (match) =>
      match.checkSeat(callerOf(call), declared.seated === 'or-organiser'),
    ))
  return seated && !seated.ok ? seated : form
}

/**
 * Declares a route. The handler's caller follows from `access`, its parameters from `path`, and its query, body and
 * answer from their schemas. Node imports every route to write the spec, so a route imports objects only as types.
 */
export function route<Path extends string, Needed extends Access, Query = unknown, Body = unknown, Answer = null>(
  declared: Declaration<Path, Needed, Query, Body, Answer>,
): Route {
  return {
    ...declared,
    query: queryWithAs(declared),
    async serve(context: ApiContext): Promise<Response> {
      const origin = originOf(context)
      const { env, req } = context
      const bytes = declared.method === 'GET' ? accept(NO_BYTES) : await readBytes(req.raw, declared.rawBody?.mostBytes)
      // After the body, so that a slow sender cannot keep the match awake.
      const woken = declared.wakesEarly ? wakeEarly(env, req.raw, req.param('id') ?? '') : null
      try {
        const outcome = await checkAndHandle(context, origin, declared, bytes, woken)
        return outcome.ok ? replyResponse(context, declared, outcome.value) : problemResponse(outcome, origin)
      } finally {
        woken?.[Symbol.dispose]?.()
      }
    },
  }
}
