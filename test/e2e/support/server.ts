import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { onTestFinished as atTestEnd } from 'vitest'

const ROOT = fileURLToPath(new URL('../../..', import.meta.url))
const BUILT = [process.execPath, 'dist/cli.js']
// Tests call only loopback, and a machine's own certificates would be parsed at every start.
const { NODE_EXTRA_CA_CERTS: _, ...INHERITED } = process.env

/** An empty folder that goes when the test ends. */
export function tempFolder(onTestFinished = atTestEnd) {
  const folder = mkdtempSync(join(tmpdir(), 'postcard-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }))
  return folder
}

export const filesIn = (folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort()

/** Runs the built `postcard` command. `exit` settles once it, and all that shares its output, has ended. */
export function postcard(args, env = {}, [program, ...lead] = BUILT, onTestFinished = atTestEnd) {
  const child = spawn(program, [...lead, ...args], { cwd: ROOT, env: { ...INHERITED, ...env } })
  const output = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text
    })
  }
  const exit = once(child, 'close').then(([code]) => ({ code, ...output }))
  const kill = (signal) => {
    child.kill(signal)
    return exit
  }
  onTestFinished(() => kill('SIGKILL'))
  return { child, output, exit, kill }
}

/**
 * Starts `postcard serve`, by default on a free port and a new folder. It is stopped when the test ends.
 * Tests' receivers are on loopback, so it allows private webhooks unless `allowPrivate` is false.
 * A concurrent test must pass the `onTestFinished` of its own context.
 */
export async function serve({
  onTestFinished = atTestEnd,
  data = tempFolder(onTestFinished),
  port = 0,
  flags = [],
  allowPrivate = true,
  env = {},
  command = [...BUILT, 'serve'],
} = {}) {
  const policy = allowPrivate ? ['--private-webhooks', 'allow'] : []
  const run = postcard(['--port', String(port), '--data', data, ...policy, ...flags], env, command, onTestFinished)
  const url = await new Promise<string>((resolve, reject) => {
    run.child.stdout.on('data', () => {
      const found = run.output.stdout.match(/listening on (\S+)\n/)
      if (found) resolve(found[1])
    })
    run.exit.then(({ stderr }) => reject(new Error(`postcard serve did not start: ${stderr}`)))
  })
  return { ...run, url, port: Number(new URL(url).port), data }
}

export async function isPortFree(port) {
  const probe = createServer()
  try {
    await once(probe.listen(port, '127.0.0.1'), 'listening')
  } catch {
    return false
  }
  await once(probe.close(), 'close')
  return true
}

export async function freePort() {
  const probe = createServer()
  await once(probe.listen(0, '127.0.0.1'), 'listening')
  const { port } = probe.address()
  await once(probe.close(), 'close')
  return port
}
