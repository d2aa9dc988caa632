import type { Postcard } from '../../client/index.ts'
import { createStore } from './store.ts'

/** The zone that this page has set for the player unasked, if it has. */
export const adoptedTimeZone = createStore<string | null>(null)

/** So that deadlines are given in the player's own time. A token that may not set it is no reason to fail. */
export async function adoptTimeZone({ notifications }: Postcard): Promise<void> {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions()
  const current = await notifications.get().catch(() => null)
  if (current?.timeZone !== 'UTC' || current.quietHours) return
  await notifications.update({ timeZone }).catch(() => {})
  adoptedTimeZone.set(timeZone)
}
