import type { Caller, Identity } from '../objects/caller.ts'
import type { Env } from '../objects/env.ts'
import { findMatch, playerAt } from '../objects/ids.ts'
import type { MatchObject } from '../objects/match/match-object.ts'
import type { PlayerObject } from '../objects/player/player-object.ts'
import { notFound, type Outcome } from '../protocol/refusal.ts'
import { settingsOf } from '../runtime/settings.ts'
import { clientAddress } from './client-address.ts'

/** A request whose token has been checked. */
export interface Visit<Who = Identity | null> {
  env: Env
  request: Request
  /** The server's address as the world knows it. */
  origin: string
  identity: Who
  params: Record<string, string | undefined>
}

/** A request whose form has been checked too. */
export interface Call<Query, Body, Who = Identity | null> extends Visit<Who> {
  query: Query
  body: Body
  key: string | null
}

export function callerOf({ identity, origin }: Visit, invite: string | null = null): Caller {
  return {
    player: identity?.player ?? null,
    token: identity?.token ?? null,
    invite,
    inviteOrigin: identity && identity.scope !== 'read' ? origin : null,
  }
}

/** Whom limits apply to: the player, or without a token the address. */
export function holderOf({ identity, request, env }: Visit): string {
  return identity?.player ?? clientAddress(request, settingsOf(env))
}

export function ownPlayer({ env, identity }: Visit<Identity>): DurableObjectStub<PlayerObject> {
  return playerAt(env, identity.player)
}

/** Calls the match that the path names. */
export async function askMatch<Value>(
  visit: Visit,
  ask: (match: DurableObjectStub<MatchObject>) => Promise<Outcome<Value>>,
): Promise<Outcome<Value>> {
  const match = findMatch(visit.env, visit.params.id ?? '')
  return match ? ask(match) : notFound('match')
}
