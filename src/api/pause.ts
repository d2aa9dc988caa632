import type { Env } from '../objects/env.ts'
import { operatorObject } from '../objects/ids.ts'
import { uptimeObject } from '../objects/uptime/uptime.ts'
import { SECOND } from '../protocol/durations.ts'
import type { Pause } from '../protocol/server.ts'

// Every screen asks, so the answer is kept for this long.
const KEPT_FOR = 10 * SECOND

let known: { pause: Pause | null; at: number } | null = null

export async function currentPause(env: Env): Promise<Pause | null> {
  const now = Date.now()
  if (!known || Math.abs(now - known.at) >= KEPT_FOR) known = { pause: await uptimeObject(env).paused(), at: now }
  return known.pause
}

/** Null ends the pause. */
export async function setPause(env: Env, message: string | null): Promise<void> {
  const uptime = uptimeObject(env)
  const before = await uptime.paused()
  if ((before?.message ?? null) === message) return
  await operatorObject(env).record([message === null ? 'resumed' : 'paused'], null)
  await uptime.setPause(message)
  known = null
}
