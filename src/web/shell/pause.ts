import { type Pause, Postcard } from '../../client/index.ts'
import { createStore } from './store.ts'

/** The operator's pause, or null while clocks run. */
export const pause = createStore<Pause | null>(null)

let askedAt = 0

/** For newer word than any answer that is on its way. */
export function setPause(latest: Pause | null): void {
  askedAt = Date.now()
  pause.set(latest)
}

export async function readPause(): Promise<void> {
  const now = Date.now()
  askedAt = now
  // After a failure, what was last known stands until the next look.
  const server = await new Postcard({ url: location.origin }).server().catch(() => null)
  if (server && askedAt === now) pause.set(server.paused)
}

/** Even an idle tab asks once when a deadline passes, since its clock may have been stopped. */
export function noteDeadlinePassed(deadline: number): void {
  if (askedAt < deadline) void readPause()
}
