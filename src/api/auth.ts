import QuickLRU from 'quick-lru'
import { type Identity, unknownToken } from '../objects/caller.ts'
import type { Env } from '../objects/env.ts'
import { limitsOf } from '../objects/limits-of.ts'
import { claimedPlayer } from '../objects/player/tokens/token-text.ts'
import { SECOND } from '../protocol/durations.ts'
import { accept, type Outcome, refuse } from '../protocol/refusal.ts'
import { digest } from '../protocol/secrets.ts'
import { findPlayer } from './player-stubs.ts'

// A revoked token must stop within 30 seconds, on every machine that has seen it.
const TRUSTED_FOR = 25 * SECOND

const remembered = new QuickLRU<string, { identity: Identity; checkedAt: number }>({ maxSize: 10_000 })

export function subprotocolsOf(request: Request): string[] {
  return request.headers.get('sec-websocket-protocol')?.split(/\s*,\s*/) ?? []
}

/**
 * A browser cannot set a header on a WebSocket, so there the token may be a subprotocol. An Authorization of another
 * scheme is not ours: a proxy that asks for a password passes it on.
 */
export function bearerOf(request: Request): string | null {
  const header = request.headers.get('authorization') ?? ''
  if (/^bearer(\s|$)/i.test(header)) return header.slice('bearer'.length).trim()
  return (
    subprotocolsOf(request)
      .find((name) => name.startsWith('bearer.'))
      ?.slice('bearer.'.length) ?? null
  )
}

function rememberedIdentity(token: string, now: number): Identity | null {
  const known = remembered.get(token)
  return known && Math.abs(now - known.checkedAt) < TRUSTED_FOR ? known.identity : null
}

/** Whether `authenticate` will call a player's object. */
export function mustAskPlayer(env: Env, request: Request): boolean {
  const token = bearerOf(request) ?? ''
  return !rememberedIdentity(token, Date.now()) && findPlayer(env, claimedPlayer(token) ?? '') !== null
}

/** Gives null for a request with no token, and a refusal for one with a bad token. */
export async function authenticate(env: Env, request: Request): Promise<Outcome<Identity | null>> {
  const token = bearerOf(request)
  if (token === null) return accept(null)
  const now = Date.now()
  const known = rememberedIdentity(token, now)
  if (known) return accept(known)
  remembered.delete(token)
  const player = claimedPlayer(token)
  if (player === null) return refuse('unauthenticated', 'That is not a whole token. Send "Authorization: Bearer pc_…".')
  const found = await findPlayer(env, player)?.identify(digest(token))
  if (!found) return unknownToken()
  const { identity, share } = found
  limitsOf(env).learn(player, share)
  remembered.set(token, { identity, checkedAt: now })
  return accept(identity)
}

/** Makes a revocation take effect at once on this machine. */
export function forgetTokens(revoked: (identity: Identity) => boolean): void {
  for (const [token, { identity }] of remembered) if (revoked(identity)) remembered.delete(token)
}
