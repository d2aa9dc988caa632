import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js'
import { base64urlnopad } from '@scure/base'
import type { Env } from './env.ts'
import type { MatchObject } from './match/match-object.ts'
import type { OperatorObject } from './operator/operator-object.ts'
import type { PlayerObject } from './player/player-object.ts'
import type { RatingsObject } from './ratings/ratings-object.ts'
import type { PublicTournamentsObject } from './tournament/public-tournaments-object.ts'
import type { TournamentObject } from './tournament/tournament-object.ts'

// The id of a match, a player or a tournament is its object's own. The platform signs those, so a made-up one is
// refused here, before it could wake an object or open a database.
const OBJECT_ID = /^[mpt]_[\w-]{42}[AEIMQUYcgkosw048]$/

type Namespace = Pick<DurableObjectNamespace, 'newUniqueId' | 'idFromString'>

function newId(prefix: string, namespace: Namespace): string {
  return prefix + base64urlnopad.encode(hexToBytes(namespace.newUniqueId().toString()))
}

function parseId(prefix: string, namespace: Namespace, id: string): DurableObjectId | null {
  if (!id.startsWith(prefix) || !OBJECT_ID.test(id)) return null
  try {
    return namespace.idFromString(bytesToHex(base64urlnopad.decode(id.slice(prefix.length))))
  } catch {
    return null
  }
}

export function newMatchId(env: Env): string {
  return newId('m_', env.MATCH)
}

export function newPlayerId(env: Env): string {
  return newId('p_', env.PLAYER)
}

export function newTournamentId(env: Env): string {
  return newId('t_', env.TOURNAMENT)
}

export function findMatch(env: Env, id: string): DurableObjectStub<MatchObject> | null {
  const objectId = parseId('m_', env.MATCH, id)
  return objectId && env.MATCH.get(objectId)
}

export function findPlayer(env: Env, id: string): DurableObjectStub<PlayerObject> | null {
  const objectId = parseId('p_', env.PLAYER, id)
  return objectId && env.PLAYER.get(objectId)
}

export function findTournament(env: Env, id: string): DurableObjectStub<TournamentObject> | null {
  const objectId = parseId('t_', env.TOURNAMENT, id)
  return objectId && env.TOURNAMENT.get(objectId)
}

function known<Stub>(stub: Stub | null, id: string): Stub {
  if (!stub) throw new Error(`${id} is not an id that this server made.`)
  return stub
}

/** For an id that the server made itself. */
export function matchAt(env: Env, id: string): DurableObjectStub<MatchObject> {
  return known(findMatch(env, id), id)
}

export function playerAt(env: Env, id: string): DurableObjectStub<PlayerObject> {
  return known(findPlayer(env, id), id)
}

export function tournamentAt(env: Env, id: string): DurableObjectStub<TournamentObject> {
  return known(findTournament(env, id), id)
}

export function publicTournaments(env: Env): DurableObjectStub<PublicTournamentsObject> {
  return env.PUBLIC_TOURNAMENTS.getByName('tournaments')
}

export function operatorObject(env: Env): DurableObjectStub<OperatorObject> {
  return env.OPERATOR.getByName('operator')
}

/** For the id of a game that the server has, or had. */
export function ratingsOf(env: Env, game: string): DurableObjectStub<RatingsObject> {
  return env.RATINGS.getByName(game)
}
