import type { LobbyObject } from './lobby/lobby-object.ts'
import type { MatchObject } from './match/match-object.ts'
import type { PlayerObject } from './player/player-object.ts'

export interface Env {
  MATCH: DurableObjectNamespace<MatchObject>
  PLAYER: DurableObjectNamespace<PlayerObject>
  LOBBY: DurableObjectNamespace<LobbyObject>
  PRIVATE_WEBHOOKS?: string
  EXPERT_PLAYOUTS?: string
  PUBLIC_URL?: string
  SIGNUP_CODE?: string
  OPERATOR_SECRET?: string
}

/** Where links should lead: the operator's public URL, or else the address by which the server was reached. */
export function publicOrigin(env: Env, reachedAt: string): string {
  return new URL(env.PUBLIC_URL || reachedAt).origin
}
