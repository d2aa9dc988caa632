import type { Catalogue } from '../games/catalogue.ts'
import type { DirectoryObject } from './directory/directory-object.ts'
import type { LobbyObject } from './lobby/lobby-object.ts'
import type { MatchObject } from './match/match-object.ts'
import type { OperatorObject } from './operator/operator-object.ts'
import type { PainterObject } from './painter/painter-object.ts'
import type { PlayerObject } from './player/player-object.ts'
import type { PushKeyObject } from './push-key/push-key-object.ts'
import type { RatingsObject } from './ratings/ratings-object.ts'
import type { SignUpsObject } from './sign-ups/sign-ups-object.ts'
import type { PublicTournamentsObject } from './tournament/public-tournaments-object.ts'
import type { TournamentObject } from './tournament/tournament-object.ts'
import type { UptimeObject } from './uptime/uptime-object.ts'

/** The operator's variables are here too. Read them with `settingsOf`. */
export interface Bindings {
  MATCH: DurableObjectNamespace<MatchObject>
  PLAYER: DurableObjectNamespace<PlayerObject>
  LOBBY: DurableObjectNamespace<LobbyObject>
  ADDRESS: DurableObjectNamespace<SignUpsObject>
  DIRECTORY: DurableObjectNamespace<DirectoryObject>
  OPERATOR: DurableObjectNamespace<OperatorObject>
  RATINGS: DurableObjectNamespace<RatingsObject>
  TOURNAMENT: DurableObjectNamespace<TournamentObject>
  PUBLIC_TOURNAMENTS: DurableObjectNamespace<PublicTournamentsObject>
  PAINTER: DurableObjectNamespace<PainterObject>
  UPTIME: DurableObjectNamespace<UptimeObject>
  PUSH_KEY: DurableObjectNamespace<PushKeyObject>
  /** Under `postcard serve`: a way to the addresses that the operator has named, which may be private. */
  OPERATOR_NETWORK?: Fetcher
  /** Under `postcard serve`: the bytes of the files that Cloudflare serves as static assets. */
  FILES?: ArrayBuffer
}

export interface Env extends Bindings {
  GAMES: Catalogue
}
