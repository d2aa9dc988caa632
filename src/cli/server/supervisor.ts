import { MINUTE } from '../../protocol/durations.ts'
import { CommandError } from '../command-error.ts'
import type { Workerd } from './workerd.ts'

const MOST_RESTARTS_A_MINUTE = 5

export interface Supervised {
  current(): Workerd
  /** Rejects if workerd was killed, or keeps failing. */
  ended: Promise<void>
  stop(): void
}

/** Keeps workerd running. It gives up by itself on faults that pass, such as having no file left to accept a connection with. */
export async function supervise(launch: (port: number | null) => Promise<Workerd>): Promise<Supervised> {
  let workerd = await launch(null)
  let stopping = false

  async function watch(): Promise<void> {
    const restarts: number[] = []
    for (;;) {
      const { code, signal } = await workerd.exit
      if (stopping) return
      const recent = restarts.filter((time) => time > Date.now() - MINUTE)
      if (signal === 'SIGKILL' || signal === 'SIGTERM' || recent.length >= MOST_RESTARTS_A_MINUTE) {
        throw new CommandError(`workerd, the runtime, ended unexpectedly (${signal ?? `status ${code}`}).`)
      }
      console.error(`workerd, the runtime, failed (${signal ?? `status ${code}`}). Starting it again.`)
      restarts.push(Date.now())
      workerd = await launch(workerd.port)
      if (stopping) workerd.stop()
    }
  }

  return {
    current: () => workerd,
    ended: watch(),
    stop(): void {
      stopping = true
      workerd.stop()
    },
  }
}
