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
  let current: { server: Server; files: Files }
  let building = new AbortController()
  let isStopping = false
  let end = { resolve: (): void => {}, reject: (_error: unknown): void => {} }
  const ended = new Promise<void>((resolve, reject) => {
    end = { resolve, reject }
  })

  async function launch(files: Files, port?: number): Promise<void> {
    current = { server: await start(files, port), files }
    current.server.stopped.catch(end.reject)
  }

  async function reload(signal: AbortSignal): Promise<void> {
    const files = await buildGames(file, 'machine', signal)
    const before = current
    const port = Number(new URL(before.server.url).port || 80)
    await before.server.stop()
    try {
      await launch(files, port)
    } catch (error) {
      await launch(before.files, port).catch(end.reject)
      throw error
    }
    console.log(`Reloaded ${safe(file)}.`)
  }

  function onChange(): void {
    if (isStopping) return
    // A file that hangs as it loads is given up at its next change.
    building.abort()
    building = new AbortController()
    const { signal } = building
    const complain = (error: unknown): void => {
      if (signal.aborted) return
      if (error instanceof CommandError)
        console.error(`${safe(error.message)}\nThe server goes on with the games as they were.`)
      else end.reject(error)
    }
    work = work.then(() => reload(signal).catch(complain))
  }

  // The watch begins first, so that no change is missed.
  const stopWatching = await watchGames(file, onChange)
  const first = buildGames(file, 'machine').then(async (files) => {
    await launch(files)
    return current.server
  })
  let work: Promise<unknown> = first
  const server = await first.catch(async (error) => {
    isStopping = true
    work.catch(() => {})
    await stopWatching()
    throw error
  })

  const stopped = ended.finally(async () => {
    isStopping = true
    building.abort()
    await Promise.all([stopWatching(), work])
    await current.server.stop()
  })
  const stop = (): Promise<void> => {
    end.resolve()
    return stopped
  }
  return { ...server, stopped, stop }
}
