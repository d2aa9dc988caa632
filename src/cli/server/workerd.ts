import { type ChildProcess, spawn } from 'node:child_process'
import { createRequire } from 'node:module'
import { createInterface } from 'node:readline'
import { Readable } from 'node:stream'
import { CommandError } from '../command-error.ts'

/** How long open requests get to finish. Every answered move is already on disk, so the rest can be cut. */
const DRAIN_MS = 2000
const CONTROL_FD = 3
const IS_WINDOWS = process.platform === 'win32'

export interface WorkerdOptions {
  configPath: string
  bundleFolders: string[]
  objectsFolder: string
  /** `address:port` */
  socket: string
  withRepair: boolean
  environment: Record<string, string>
}

export interface Workerd {
  port: number
  /** The loopback port of the Worker's `Repair` entrypoint, if the configuration has one. */
  repairPort: number | null
  exit: Promise<{ code: number | null; signal: string | null }>
  /** While it is paused it writes nothing, and requests wait. */
  setPaused(isPaused: boolean): void
  stop(): void
}

export async function runWorkerd(options: WorkerdOptions): Promise<Workerd> {
  const child = spawn(binaryPath(), commandLine(options), {
    stdio: ['ignore', 'inherit', 'inherit', 'pipe'],
    env: { ...process.env, ...options.environment },
    // Out of the terminal's process group, so that Ctrl-C reaches only this process, which stops it in order.
    detached: !IS_WINDOWS,
  })
  tieToThisProcess(child)

  const exit = new Promise<Awaited<Workerd['exit']>>((resolve, reject) => {
    child.on('error', (error) => reject(new CommandError(`Could not run workerd: ${error.message}`)))
    child.on('exit', (code, signal) => resolve({ code, signal }))
  })
  const ports = new Map<string, number>()
  await new Promise<void>((resolve, reject) => {
    onListening(child, (socket, port) => {
      if (ports.set(socket, port).size === (options.withRepair ? 2 : 1)) resolve()
    })
    exit.then(({ code, signal }) => {
      reject(new CommandError(`workerd, the runtime, ended unexpectedly (${signal ?? `status ${code}`}).`))
    }, reject)
  })
  const stop = (): void => {
    child.kill('SIGTERM')
    setTimeout(() => child.kill('SIGKILL'), DRAIN_MS).unref()
  }
  const setPaused = (isPaused: boolean): void => void child.kill(isPaused ? 'SIGSTOP' : 'SIGCONT')
  return { port: ports.get('http') ?? 0, repairPort: ports.get('repair') ?? null, exit, setPaused, stop }
}

export function binaryPath(): string {
  const workerd: { default: string } = createRequire(import.meta.url)('workerd')
  return workerd.default
}

function commandLine({ configPath, bundleFolders, objectsFolder, socket }: WorkerdOptions): string[] {
  return [
    'serve',
    configPath,
    ...bundleFolders.map((folder) => `--import-path=${folder}`),
    `--directory-path=objects=${objectsFolder}`,
    `--socket-addr=http=${socket}`,
    `--control-fd=${CONTROL_FD}`,
  ]
}

function onListening(child: ChildProcess, listener: (socket: string, port: number) => void): void {
  const control = child.stdio[CONTROL_FD]
  if (!(control instanceof Readable)) return
  createInterface(control).on('line', (line) => {
    const message: { event: string; socket: string; port: number } = JSON.parse(line)
    if (message.event === 'listen') listener(message.socket, message.port)
  })
}

/**
 * No handler of ours runs after `kill -9`, but our pipes close: a shell waits for that, then kills the
 * child. On Windows, Node's children die with it anyway.
 */
function tieToThisProcess(child: ChildProcess): void {
  if (IS_WINDOWS || child.pid === undefined) return
  const watcher = spawn('/bin/sh', ['-c', 'read -r _; kill -9 "$1"', 'postcard-watcher', String(child.pid)], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  })
  child.on('exit', () => watcher.kill('SIGKILL'))
}
