import type { Env } from '../objects/env.ts'
import { uptimeObject } from '../objects/uptime/uptime.ts'
import { SECOND } from '../protocol/durations.ts'
import { hostFor } from '../runtime/host.ts'
import { logFault } from '../runtime/log.ts'
import { inTime } from '../runtime/timeout.ts'
import type { Call } from './call.ts'

// Anyone may ask, and often, so a good answer is kept for this long.
const GOOD_FOR = 30 * SECOND

let goodAt: number | null = null
let isWatched = false

/** Throws if storage is failing. */
export async function checkStorage({ env, origin }: Call): Promise<void> {
  const now = Date.now()
  if (goodAt !== null && Math.abs(now - goodAt) < GOOD_FOR) return
  await uptimeObject(env).watch(hostFor(env).trustsHostName ? origin : null)
  goodAt = now
  isWatched = true
}

/** Call it before a clock is started, since an outage shows only against the heartbeat. */
export async function startHeartbeat(call: Call): Promise<void> {
  if (!isWatched) await checkStorage(call).catch((error) => logFault('heartbeat.failed', error))
}

/** A request could not be served, so clocks should stand. If this cannot be noted either, the heartbeat stops too. */
export async function reportStorageFailure(env: Env): Promise<void> {
  goodAt = null
  await inTime(uptimeObject(env).noteFailure()).catch(() => {})
}
