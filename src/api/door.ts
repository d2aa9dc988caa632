import { timeoutsInADay } from '../limits/prices.ts'
import type { Settings } from '../match/state.ts'
import type { Identity } from '../objects/caller.ts'
import type { Env } from '../objects/env.ts'
import { limitsOf } from '../objects/limits-of.ts'
import type { Outcome, Refusal } from '../protocol/refusal.ts'
import { accept } from '../protocol/refusal.ts'
import { digest } from '../protocol/secrets.ts'
import { settingsOf } from '../runtime/settings.ts'
import type { Call } from './call.ts'
import { holderOf } from './call.ts'
import { clientAddress } from './client-address.ts'
import type { Operation } from './operation.ts'
import { isRead } from './operation.ts'

const EVENTS_PER_READ = 100

type Priced = Pick<Operation, 'method' | 'access' | 'price' | 'essential'>

/** Counts a request against the limits by the minute, and charges it. Gives what a daily limit has to say of it. */
export async function payAtDoor(
  env: Env,
  payer: string,
  { method, access, price, essential }: Priced,
): Promise<Outcome<{ overShare: Refusal | null }>> {
  const limits = limitsOf(env)
  const reads = isRead({ method, access })
  const kind = reads ? 'reads' : 'writes'
  const overShare = limits.checkShare(payer, kind)
  const refusal = limits.take(payer, kind) ?? ((essential ?? reads) ? null : overShare)
  if (refusal) return refusal
  await limits.charge(payer, price ?? (reads ? 'read' : 'write'), 1, kind)
  return accept({ overShare })
}

/** For a request that reads much of a match's log. */
export async function payForEvents(call: Call, events: number): Promise<Refusal | null> {
  const [limits, reads] = [limitsOf(call.env), Math.max(0, Math.floor(events / EVENTS_PER_READ))]
  const tooFast = limits.take(holderOf(call), 'reads', reads)
  if (!tooFast) await limits.charge(holderOf(call), 'read', reads)
  return tooFast
}

/** For what a new match sets off beyond its making. */
export async function payForMatch(
  { env, identity }: Call<Identity>,
  invited: number,
  { clock, rated }: Pick<Settings, 'clock' | 'rated'>,
  seats: number,
): Promise<void> {
  const limits = limitsOf(env)
  await limits.charge(identity.player, 'invitation', invited)
  await limits.charge(identity.player, 'timeout', timeoutsInADay(clock) * (1 + invited))
  if (rated) await limits.charge(identity.player, 'rating', seats)
}

export async function takeSignUp({ env, request }: Call): Promise<Refusal | null> {
  const allowance = limitsOf(env).allowance('signUps', false)
  if (allowance === Infinity) return null
  return env.ADDRESS.getByName(digest(clientAddress(request, settingsOf(env)))).takeSignUp(allowance)
}
