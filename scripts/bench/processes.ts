import { spawn } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { mkdtempSync, readdirSync, readFileSync, readlinkSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'

export const OPERATOR_SECRET = randomBytes(16).toString('hex')

export interface Running {
  url: string
  pid: number
  data: string
  stop(): Promise<void>
}

/** Starts a server on loopback with a new data folder, and waits for it to say its port. */
export async function launch(command: (data: string) => string[]): Promise<Running> {
  const data = mkdtempSync(join(tmpdir(), 'postcard-bench-'))
  const [program = '', ...args] = command(data)
  const child = spawn(program, args, {
    stdio: ['ignore', 'pipe', 'inherit'],
    // Only Postcard would load this machine's extra certificates.
    env: { ...process.env, NODE_ENV: 'production', NODE_EXTRA_CA_CERTS: '', POSTCARD_OPERATOR_SECRET: OPERATOR_SECRET },
  })
  const closed = once(child, 'close')
  const kill = (): boolean => child.kill()
  process.on('exit', kill)
  const stop = async (): Promise<void> => {
    process.off('exit', kill)
    kill()
    await closed
    rmSync(data, { recursive: true, force: true })
  }
  for await (const line of createInterface(child.stdout)) {
    const port = /(?:127\.0\.0\.1:|"port":)(\d+)/.exec(line)?.[1]
    if (!port || !child.pid) continue
    child.stdout.resume()
    return { url: `http://127.0.0.1:${port}`, pid: child.pid, data, stop }
  }
  throw new Error(`${program} ${args.join(' ')} did not start.`)
}

/** The workerd process among this one's descendants. This and the rest read /proc, and so need Linux. */
export function runtimeOf(pid: number): number | undefined {
  if (readFileSync(`/proc/${pid}/comm`, 'utf8').trim() === 'workerd') return pid
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean)
  return children.map((child) => runtimeOf(Number(child))).find((found) => found !== undefined)
}

export function cpuMilliseconds(pid: number | undefined): number {
  return Number(readFileSync(`/proc/${pid}/schedstat`, 'utf8').split(' ')[0]) / 1e6
}

export function peakMegabytes(pid: number | undefined): number {
  return Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024
}

function fileOf(pid: number | undefined, descriptor: string): string {
  try {
    return readlinkSync(`/proc/${pid}/fd/${descriptor}`)
  } catch {
    // It has been closed since the list was read.
    return ''
  }
}

/** Counts matches and players. One that is awake has its database open. */
export function objectsAwake(pid: number | undefined): number {
  return readdirSync(`/proc/${pid}/fd`).filter((descriptor) =>
    /(Match|Player)Object.*[\da-f]{64}\.sqlite$/.test(fileOf(pid, descriptor)),
  ).length
}
