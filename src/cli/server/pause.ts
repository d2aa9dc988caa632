import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { connect, createServer, type Socket } from 'node:net'
import { join } from 'node:path'
import { SECOND } from '../../protocol/durations.ts'
import { sameSecret } from '../../protocol/secrets.ts'
import type { Supervised } from './supervisor.ts'

// How a backup has the server stand still. The server pauses its runtime for as long as a connection that has given the
// secret in this file stays open, so a backup that is killed cannot leave it paused.
const PAUSE_FILE = 'pause.json'
const LONGEST_PAUSE = 10 * SECOND
const PAUSED = 'paused'

export type Resume = () => void

/** The server's side. Gives the function that ends the offer. */
export async function offerPauses(folder: string, runtime: Supervised): Promise<() => void> {
  const [file, secret] = [join(folder, PAUSE_FILE), randomBytes(32).toString('hex')]
  const holders = new Set<Socket>()
  const listener = createServer((socket) => {
    const limit = setTimeout(() => socket.destroy(), LONGEST_PAUSE).unref()
    socket.unref().on('error', () => socket.destroy())
    socket.once('data', (given) => {
      if (!sameSecret(String(given), secret)) return void socket.destroy()
      holders.add(socket)
      runtime.current().setPaused(true)
      socket.write(PAUSED)
    })
    socket.on('close', () => {
      clearTimeout(limit)
      if (holders.delete(socket) && holders.size === 0) runtime.current().setPaused(false)
    })
  })
  try {
    // Windows has no way to pause a process.
    if (process.platform !== 'win32') await once(listener.listen(0, '127.0.0.1').unref(), 'listening')
    const address = listener.address()
    if (address && typeof address === 'object')
      writeFileSync(file, JSON.stringify({ port: address.port, secret }), { mode: 0o600 })
  } catch {
    // A full disk must not keep the server from starting. A backup then says that it could not pause it.
  }
  return () => {
    listener.close()
    rmSync(file, { force: true })
  }
}

/** Pauses the server that runs on this folder. Gives null if it cannot be reached. */
export async function askForPause(folder: string): Promise<Resume | null> {
  try {
    const { port, secret }: { port: number; secret: string } = JSON.parse(
      readFileSync(join(folder, PAUSE_FILE), 'utf8'),
    )
    const socket = connect(port, '127.0.0.1').setTimeout(LONGEST_PAUSE, () => socket.destroy())
    socket.write(secret)
    const answer = await new Promise((resolve) => socket.on('data', resolve).on('error', resolve).on('close', resolve))
    if (String(answer) === PAUSED) return () => void socket.destroy()
    socket.destroy()
    return null
  } catch {
    return null
  }
}
