import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { connect, createServer, type Socket } from 'node:net'
import { join } from 'node:path'
import * as z from 'zod'
import { SECOND } from '../../protocol/durations.ts'
import { sameSecret } from '../../protocol/secrets.ts'
import type { Supervised } from './supervisor.ts'

// How other commands reach a running server: this file has a loopback port, and a secret that is good for this run.
// The secret alone pauses the runtime for as long as the connection stays open, so a backup that is killed cannot leave
// it paused. The secret and OPERATOR ask for the operator's access, so a secret from the environment is never on disk.
const CONTROL_FILE = 'pause.json'
const LONGEST_PAUSE = 10 * SECOND
const PAUSED = 'paused'
const OPERATOR = ' operator'

const accessSchema = z.object({ url: z.string(), secret: z.string() })

export type Resume = () => void
/** Where a server answers, and its operator's secret. */
export type OperatorAccess = z.infer<typeof accessSchema>

/** The server's side. Gives the function that ends the offer. */
export async function offerControl(folder: string, runtime: Supervised, access: OperatorAccess): Promise<() => void> {
  const [file, secret] = [join(folder, CONTROL_FILE), randomBytes(32).toString('hex')]
  const holders = new Set<Socket>()
  const listener = createServer((socket) => {
    const limit = setTimeout(() => socket.destroy(), LONGEST_PAUSE).unref()
    socket.unref().on('error', () => socket.destroy())
    socket.once('data', (given) => {
      if (sameSecret(String(given), secret + OPERATOR)) return void socket.end(JSON.stringify(access))
      // Windows has no way to pause a process.
      if (!sameSecret(String(given), secret) || process.platform === 'win32') return void socket.destroy()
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
    await once(listener.listen(0, '127.0.0.1').unref(), 'listening')
    const address = listener.address()
    if (address && typeof address === 'object')
      writeFileSync(file, JSON.stringify({ port: address.port, secret }), { mode: 0o600 })
  } catch {
    // A full disk must not keep the server from starting. The other commands then say that they cannot reach it.
  }
  return () => {
    listener.close()
    rmSync(file, { force: true })
  }
}

async function call(folder: string, request: string): Promise<{ socket: Socket; answer: string }> {
  const { port, secret }: { port: number; secret: string } = JSON.parse(
    readFileSync(join(folder, CONTROL_FILE), 'utf8'),
  )
  const socket = connect(port, '127.0.0.1').setTimeout(LONGEST_PAUSE, () => socket.destroy())
  socket.write(secret + request)
  const answer = await new Promise((resolve) => socket.on('data', resolve).on('error', resolve).on('close', resolve))
  return { socket, answer: String(answer) }
}

/** Pauses the server that runs on this folder. Gives null if it cannot be reached. */
export async function askForPause(folder: string): Promise<Resume | null> {
  try {
    const { socket, answer } = await call(folder, '')
    if (answer === PAUSED) return () => void socket.destroy()
    socket.destroy()
    return null
  } catch {
    return null
  }
}

/** Throws if no server that runs on this folder can be reached. */
export async function askForAccess(folder: string): Promise<OperatorAccess> {
  const { socket, answer } = await call(folder, OPERATOR)
  socket.destroy()
  return accessSchema.parse(JSON.parse(answer))
}
