import { AppliedLimits, type Limits, NO_LIMITS } from '../limits/limits.ts'
import { hostFor } from '../runtime/host.ts'
import { settingsOf } from '../runtime/settings.ts'
import { inTime } from '../runtime/timeout.ts'
import type { Env } from './env.ts'
import { findPlayer } from './ids.ts'

export function limitsOf(env: Env): Limits {
  const settings = settingsOf(env)
  if (settings.RATE_LIMITS === 'off') return NO_LIMITS
  return new AppliedLimits(settings, hostFor(env), async (payer, usage) => {
    const player = findPlayer(env, payer)
    return player && inTime(player.charge(usage))
  })
}
