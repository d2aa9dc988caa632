import type { MatchObject } from './match/match-object.ts'
import type { PlayerObject } from './player/player-object.ts'

export interface Env {
  MATCH: DurableObjectNamespace<MatchObject>
  PLAYER: DurableObjectNamespace<PlayerObject>
  PRIVATE_WEBHOOKS?: string
}
