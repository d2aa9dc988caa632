import { parseSettings, type Settings } from '../protocol/settings.ts'
import type { AddressObject } from './address/address-object.ts'
import type { LobbyObject } from './lobby/lobby-object.ts'
import type { MatchObject } from './match/match-object.ts'
import { cannotServe } from './operator-error.ts'
import type { PlayerObject } from './player/player-object.ts'

/** The operator's variables are here too. Read them with `settingsOf`. */
export interface Env {
  MATCH: DurableObjectNamespace<MatchObject>
  PLAYER: DurableObjectNamespace<PlayerObject>
  LOBBY: DurableObjectNamespace<LobbyObject>
  ADDRESS: DurableObjectNamespace<AddressObject>
}

const checked = new WeakMap<Env, Settings>()

export function settingsOf(env: Env): Settings {
  const known = checked.get(env)
  if (known) return known
  const parsed = parseSettings(env)
  if (!parsed.ok) throw cannotServe(`A setting is wrong: ${parsed.complaint}`)
  checked.set(env, parsed.settings)
  return parsed.settings
}

/** Where links should lead: the operator's public URL, or else the address by which the server was reached. */
export function publicOrigin(env: Env, reachedAt: string): string {
  return new URL(settingsOf(env).PUBLIC_URL ?? reachedAt).origin
}
