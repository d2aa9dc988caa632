import { once } from 'node:events'
import { CommandError } from '../command-error.ts'
import type { Server } from '../server/start-server.ts'
import { safe } from '../terminal.ts'
import type { Files } from '../write-files.ts'
import { buildGames } from './builder.ts'
import { watchGames } from './compile.ts'

/** Without a port, it takes the one that the operator chose. */
type Start = (files: Files, port?: number) => Promise<Server>

/** Serves the games of `file`, and starts again, on the same port and data, whenever they change and still load. */
export async function serveReloading(file: string, start: Start): Promise<Server> {
  // A change aborts this, and so does the end. Each build begins with a new one.
  let change = new AbortController()
  let isStopping = false
  const stopWatching = await watchGames(file, () => change.abort())
  let server: Server
  try {
    server = await start(await buildGames(file, 'machine'))
  } catch (error) {
    await stopWatching()
    throw error
  }

  /** Null if the games are broken. Another change cuts it short, so a file that hangs can be mended. */
  async function rebuild(): Promise<Files | null> {
    change = new AbortController()
    return buildGames(file, 'machine', change.signal).catch((error) => {
      if (change.signal.aborted) return null
      if (!(error instanceof CommandError)) throw error
      console.error(`${safe(error.message)}\nThe server goes on with the games as they were.`)
      return null
    })
  }

  async function keepCurrent(): Promise<void> {
    const port = Number(new URL(server.url).port || 80)
    for (;;) {
      if (!change.signal.aborted) await Promise.race([once(change.signal, 'abort'), server.stopped])
      if (isStopping) return
      console.log(`Loading ${safe(file)} again…`)
      const files = await rebuild()
      if (!files) continue
      await server.stop()
      server = await start(files, port)
      console.log(`Reloaded ${safe(file)}.`)
    }
  }

  const stopped = keepCurrent().finally(() => Promise.all([stopWatching(), server.stop()]))
  const stop = (): Promise<void> => {
    isStopping = true
    change.abort()
    return stopped
  }
  return { ...server, stopped, stop }
}
