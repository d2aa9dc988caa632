import { MINUTE, SECOND } from '../protocol/durations.ts'
import { type Outcome, refuse } from '../protocol/refusal.ts'
import { settingsOf } from '../runtime/settings.ts'
import type { Call } from './call.ts'
import { clientAddress } from './client-address.ts'

const FREE_TRIES = 10
const FORGIVEN_AFTER = MINUTE
const MOST_ADDRESSES = 20_000

/** When each address will have been forgiven all its wrong tries. It is in memory, so that a guess stores nothing. */
const clearAt = new Map<string, number>()

function count(address: string, tries: number, now: number): void {
  const at = Math.max(now, clearAt.get(address) ?? 0) + tries * FORGIVEN_AFTER
  clearAt.delete(address)
  if (at > now) clearAt.set(address, at)
  if (clearAt.size > MOST_ADDRESSES) clearAt.delete(clearAt.keys().next().value ?? address)
}

/** Allows an address ten wrong tries at a secret, and then one a minute. */
export async function limitWrongTries<Value>(
  { env, request }: Call,
  attempt: () => Promise<Outcome<Value>>,
): Promise<Outcome<Value>> {
  const settings = settingsOf(env)
  if (settings.RATE_LIMITS === 'off') return attempt()
  const address = clientAddress(request, settings)
  const wait = (clearAt.get(address) ?? 0) - (FREE_TRIES - 1) * FORGIVEN_AFTER - Date.now()
  if (wait > 0) {
    const retryAfter = Math.ceil(wait / SECOND)
    return refuse('rate-limited', 'There have been too many wrong tries from here. Wait a minute.', { retryAfter })
  }
  // Counted first, and taken back unless it proves wrong, so that tries which come together cannot all slip through.
  count(address, 1, Date.now())
  let isWrong = false
  try {
    const outcome = await attempt()
    isWrong = !outcome.ok && outcome.code === 'unauthenticated'
    return outcome
  } finally {
    if (!isWrong) count(address, -1, Date.now())
  }
}
