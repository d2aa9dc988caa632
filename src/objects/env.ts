import type { LobbyObject } from './lobby/lobby-object.ts'
import type { MatchObject } from './match/match-object.ts'
import type { PlayerObject } from './player/player-object.ts'

export interface Env {
  MATCH: DurableObjectNamespace<MatchObject>
  PLAYER: DurableObjectNamespace<PlayerObject>
  LOBBY: DurableObjectNamespace<LobbyObject>
  PRIVATE_WEBHOOKS?: string
  SIGNUP_CODE?: string
  OPERATOR_SECRET?: string
}
