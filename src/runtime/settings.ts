import { parseSettings, type Settings } from '../protocol/settings.ts'
import { cannotServe } from './operator-error.ts'

const checked = new WeakMap<object, Settings>()

export function settingsOf(env: object): Settings {
  const known = checked.get(env)
  if (known) return known
  const parsed = parseSettings(env)
  if (!parsed.ok) throw cannotServe(`A setting is wrong: ${parsed.complaint}`)
  checked.set(env, parsed.settings)
  return parsed.settings
}

/** Where links should lead: the operator's public URL, or else the address by which the server was reached. */
export function publicOrigin(env: object, reachedAt: string): string {
  return new URL(settingsOf(env).PUBLIC_URL ?? reachedAt).origin
}
