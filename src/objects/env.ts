import type { AddressObject } from './address/address-object.ts'
import type { DirectoryObject } from './directory/directory-object.ts'
import type { LobbyObject } from './lobby/lobby-object.ts'
import type { MatchObject } from './match/match-object.ts'
import type { PlayerObject } from './player/player-object.ts'
import type { PushKeyObject } from './push-key/push-key-object.ts'

/** The operator's variables are here too. Read them with `settingsOf`. */
export interface Env {
  MATCH: DurableObjectNamespace<MatchObject>
  PLAYER: DurableObjectNamespace<PlayerObject>
  LOBBY: DurableObjectNamespace<LobbyObject>
  ADDRESS: DurableObjectNamespace<AddressObject>
  DIRECTORY: DurableObjectNamespace<DirectoryObject>
  /** Under `postcard serve`: a way to the mail relay, which may be on a private address. */
  RELAY_NETWORK?: Fetcher
  PUSH_KEY: DurableObjectNamespace<PushKeyObject>
}
