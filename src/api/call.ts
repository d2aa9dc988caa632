import type { Caller, Identity } from '../objects/caller.ts'
import type { Env } from '../objects/env.ts'
import { findMatch } from '../objects/ids.ts'
import type { MatchObject } from '../objects/match/match-object.ts'
import type { PlayerObject } from '../objects/player/player-object.ts'
import type { Refusal } from '../protocol/refusal.ts'
import { notFound, type Outcome } from '../protocol/refusal.ts'
import { hostFor } from '../runtime/host.ts'
import { settingsOf } from '../runtime/settings.ts'
import { clientAddress } from './client-address.ts'
import type { EarlyWake } from './early-wake.ts'
import { playerAt } from './player-stubs.ts'

/** A request whose token has been checked. */
export interface Call<Who = Identity | null, Params = object> {
  env: Env
  request: Request
  /** The server's address as the world knows it. */
  origin: string
  identity: Who
  receivedAt: number
  /** Set while the caller is past their day's share. */
  overShare: Refusal | null
  /** Set by `?as=spectator`. */
  asSpectator?: boolean
  params: Params
  /** The match, if it was woken while the token was checked. */
  woken?: EarlyWake | null
}

/** A request whose path names a match or a webhook. */
export type CallWithId<Who = Identity | null> = Call<Who, { id: string }>

export function callerOf(
  { identity, origin, receivedAt, overShare, asSpectator }: Call,
  invite: string | null = null,
): Caller {
  return {
    player: identity?.player ?? null,
    token: identity?.token ?? null,
    invite,
    asSpectator,
    receivedAt,
    overShare,
    inviteOrigin: identity && identity.scope !== 'read' && !asSpectator ? origin : null,
  }
}

/** Whom limits apply to: the player, or without a token the address. */
export function holderOf({ identity, request, env }: Call): string {
  return identity?.player ?? clientAddress(request, settingsOf(env))
}

export function ownPlayer({ env, identity }: Call<Identity>): DurableObjectStub<PlayerObject> {
  return playerAt(env, identity.player)
}

/** Calls the match that the path names. */
export async function askMatch<Value>(
  call: CallWithId,
  ask: (match: DurableObjectStub<MatchObject>) => Promise<Outcome<Value>>,
): Promise<Outcome<Value>> {
  const { env, identity, params } = call
  const match = findMatch(env, params.id)
  if (!match) return notFound('match')
  const outcome = hostFor(env).checkRoomToWake(params.id, holderOf(call)) ?? (await ask(match))
  // If the caller's inbox lists this match, its storage may have been lost.
  if (!outcome.ok && outcome.code === 'not-found' && identity)
    await playerAt(env, identity.player).checkMatches(params.id)
  return outcome
}
