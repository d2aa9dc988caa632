import type { Identity } from '../objects/caller.ts'
import { accept, type Outcome, type Refusal, refuse, suspended } from '../protocol/refusal.ts'
import { sameSecret } from '../protocol/secrets.ts'
import { type Scope, scopeSchema } from '../protocol/tokens.ts'
import { settingsOf } from '../runtime/settings.ts'
import { authenticate, bearerOf } from './auth.ts'
import type { Call } from './call.ts'
import { isAboutOneMatch, type Operation, refusesSuspended } from './operation.ts'

/** Who a handler's caller is, for each kind of access. */
export interface IdentityFor {
  open: Identity | null
  read: Identity
  play: Identity
  full: Identity
  operator: null
  'mail-server': null
}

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

function checkOperator({ env, request }: Call): Refusal | null {
  const { OPERATOR_SECRET } = settingsOf(env)
  if (!OPERATOR_SECRET) return refuse('not-found', 'This server has no operator’s secret, so it has no admin routes.')
  if (sameSecret(bearerOf(request) ?? '', OPERATOR_SECRET)) return null
  return refuse('unauthenticated', 'This needs the operator’s secret as its bearer.')
}

function checkMailServer({ env, request }: Call): Refusal | null {
  const { MAIL_INBOUND_SECRET } = settingsOf(env)
  if (!MAIL_INBOUND_SECRET)
    return refuse('not-configured', 'This server has no MAIL_INBOUND_SECRET, so it takes no mail by HTTP.')
  if (sameSecret(bearerOf(request) ?? '', MAIL_INBOUND_SECRET)) return null
  return refuse('unauthenticated', 'This needs MAIL_INBOUND_SECRET as its bearer.')
}

function checkOneMatchToken(identity: Identity, operation: Operation, id: string | null): Refusal | null {
  const isAboutMatch = isAboutOneMatch(operation)
  if (!(operation.forOneMatch ?? (isAboutMatch || operation.access === 'open'))) return checkMatchLimit(identity, null)
  return isAboutMatch ? checkMatchLimit(identity, id) : null
}

/** Decides who a request is from, and whether they may call the operation. */
export async function admit(
  call: Call<null, Record<string, string>>,
  operation: Operation,
): Promise<Outcome<Identity | null>> {
  const { access } = operation
  if (access === 'operator') return checkOperator(call) ?? accept(null)
  if (access === 'mail-server') return checkMailServer(call) ?? accept(null)
  const authenticated = await authenticate(call.env, call.request)
  if (!authenticated.ok) return authenticated
  const identity = authenticated.value
  if (identity) {
    return (
      checkOneMatchToken(identity, operation, call.params.id ?? null) ??
      checkScope(identity, access === 'open' ? 'read' : access) ??
      (identity.suspended && refusesSuspended(operation) ? suspended() : null) ??
      authenticated
    )
  }
  if (access === 'open') return authenticated
  return refuse(
    'unauthenticated',
    'This needs a token: send "Authorization: Bearer <token>". POST /v1/players gives one.',
  )
}
