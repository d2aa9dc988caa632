import type { Identity } from '../objects/caller.ts'
import { accept, type Outcome, type Refusal, refuse } from '../protocol/refusal.ts'
import { sameSecret } from '../protocol/secrets.ts'
import { type Scope, scopeSchema } from '../protocol/tokens.ts'
import { settingsOf } from '../runtime/settings.ts'
import { authenticate, bearerOf } from './auth.ts'
import type { Visit } from './call.ts'
import type { Operation } from './operations/operation.ts'

type Arrival = Omit<Visit, 'identity'>

/** Decides who a request is from, and whether they may call the operation. */
export type Gate<Who> = (arrival: Arrival, operation: Operation) => Promise<Outcome<Who>>

export function checkScope({ scope }: Identity, needed: Scope): Refusal | null {
  if (scopeSchema.options.indexOf(scope) >= scopeSchema.options.indexOf(needed)) return null
  return refuse('insufficient-scope', `This needs a token with the scope "${needed}", and yours has "${scope}".`)
}

/** `wanted` is the match that a request is about, or null if it is about more than one. */
export function checkMatchLimit({ match }: Identity, wanted: string | null): Refusal | null {
  return match === null || match === wanted
    ? null
    : refuse('insufficient-scope', `This token works only for the match ${match}.`)
}

export const anyone: Gate<Identity | null> = async ({ env, request, params }, operation) => {
  const authenticated = await authenticate(env, request)
  const identity = authenticated.ok ? authenticated.value : null
  if (!identity) return authenticated
  if (!(operation.forOneMatch ?? operation.access === 'open')) return checkMatchLimit(identity, null) ?? authenticated
  return (
    (operation.tag === 'Matches' && params.id !== undefined ? checkMatchLimit(identity, params.id) : null) ??
    authenticated
  )
}

export const aPlayer: Gate<Identity> = async (arrival, operation) => {
  const identity = await anyone(arrival, operation)
  if (!identity.ok) return identity
  if (!identity.value) {
    return refuse(
      'unauthenticated',
      'This needs a token: send "Authorization: Bearer <token>". POST /v1/players gives one.',
    )
  }
  const { access } = operation
  return checkScope(identity.value, access === 'read' || access === 'play' ? access : 'full') ?? accept(identity.value)
}

export const theOperator: Gate<null> = async ({ env, request }) => {
  const { OPERATOR_SECRET } = settingsOf(env)
  if (!OPERATOR_SECRET) return refuse('not-found', 'This server has no operator’s secret, so it has no admin routes.')
  if (sameSecret(bearerOf(request) ?? '', OPERATOR_SECRET)) return accept(null)
  return refuse('unauthenticated', 'This needs the operator’s secret as its bearer.')
}
