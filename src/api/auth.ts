import type { Identity, Scope } from '../objects/caller.ts'
import type { Env } from '../objects/env.ts'
import { findPlayer } from '../objects/ids.ts'
import { claimedPlayer } from '../objects/player/token-text.ts'
import { SECOND } from '../protocol/durations.ts'
import { accept, type Outcome, type Refusal, refuse } from '../protocol/refusal.ts'
import { digest } from '../protocol/secrets.ts'

// A revoked token must stop within 30 seconds, on every machine that has seen it.
const TRUSTED_FOR = 25 * SECOND
const MOST_REMEMBERED = 10_000
const SCOPES: Scope[] = ['read', 'play', 'full']

const remembered = new Map<string, { identity: Identity; checkedAt: number }>()

export function noToken(): Refusal {
  return refuse(
    'unauthenticated',
    'This needs a token: send "Authorization: Bearer <token>". POST /v1/players gives one.',
  )
}

export function bearerOf(request: Request): string | null {
  const header = request.headers.get('authorization')
  return header === null ? null : (/^bearer +(\S+)$/i.exec(header)?.[1] ?? '')
}

/** Gives null for a request with no token, and a refusal for one with a bad token. */
export async function authenticate(env: Env, request: Request): Promise<Outcome<Identity | null>> {
  const token = bearerOf(request)
  if (token === null) return accept(null)
  const now = Date.now()
  const known = remembered.get(token)
  if (known && Math.abs(now - known.checkedAt) < TRUSTED_FOR) return accept(known.identity)
  remembered.delete(token)
  const player = claimedPlayer(token)
  if (player === null) return refuse('unauthenticated', 'That is not a whole token. Send "Authorization: Bearer pc_…".')
  const identity = await findPlayer(env, player)?.identify(digest(token))
  if (!identity) return refuse('unauthenticated', 'The token is not known here. It may have been revoked.')
  if (remembered.size >= MOST_REMEMBERED) remembered.clear()
  remembered.set(token, { identity, checkedAt: now })
  return accept(identity)
}

export function checkScope({ scope }: Identity, needed: Scope): Refusal | null {
  if (SCOPES.indexOf(scope) >= SCOPES.indexOf(needed)) return null
  return refuse('insufficient-scope', `This needs a token with the scope "${needed}", and yours has "${scope}".`)
}
