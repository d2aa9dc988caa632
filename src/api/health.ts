import type { Env } from '../objects/env.ts'
import { SECOND } from '../protocol/durations.ts'
import { wasOutageBetween } from '../runtime/outages.ts'

// Anyone may ask, and often, so a good answer is kept for this long.
const GOOD_FOR = 30 * SECOND

let goodAt = 0

/** Throws if storage is failing. */
export async function checkStorage(env: Env): Promise<void> {
  const now = Date.now()
  const suspect = wasOutageBetween(goodAt, now)
  if (!suspect && Math.abs(now - goodAt) < GOOD_FOR) return
  await env.ADDRESS.getByName('health').checkStorage(suspect)
  goodAt = now
}
