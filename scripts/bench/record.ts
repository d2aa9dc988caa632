import { cpSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { build } from 'esbuild'
import { median } from '../statistics.ts'
import { signUp } from './contenders.ts'
import { send } from './http.ts'
import { cpuMilliseconds, launch, runtimeOf } from './processes.ts'
import { ROUNDS } from './race.ts'
import { figure, report } from './report.ts'

const REQUESTS_A_ROUND = 20
const LONG_MATCH = {
  game: 'kings-corners',
  seats: 6,
  bots: Array(5).fill('random'),
  options: { scoring: 'chips', handSize: 8, target: 500, maxDeals: 200 },
  practice: { seed: 'bench', firstSeat: 0 },
}

// workerd runs the Worker and its objects on one thread, and does not say whose time is whose. So this is the built
// Worker with a match that makes its record only once, which leaves the Worker's work and the handing over.
const WITH_RECORD_KEPT = `
  import { MatchObject as Built } from './dist/worker.js'
  export * from './dist/worker.js'
  export { default } from './dist/worker.js'
  export class MatchObject extends Built {
    record(caller) {
      return (this.kept ??= super.record(caller))
    }
  }`

/** Installs the built package in this folder, with that Worker in place of its own. */
async function installIn(folder: string): Promise<void> {
  for (const file of ['package.json', 'dist/cli.js', 'dist/worker.json', 'dist/files.bin'])
    cpSync(file, join(folder, file))
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'))
  await build({
    stdin: { contents: WITH_RECORD_KEPT, resolveDir: '.' },
    outfile: join(folder, 'dist/worker.js'),
    bundle: true,
    format: 'esm',
    loader: { '.bin': 'copy', '.wasm': 'copy', '.ttf': 'copy' },
    assetNames: 'worker/[name]',
    external: ['cloudflare:*', 'node:*'],
    logLevel: 'error',
  })
}

export async function cpuPerRecord(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'postcard-bench-'))
  await installIn(folder)
  const serve = [process.execPath, join(folder, 'dist/cli.js'), 'serve', '--port', '0', '--no-rate-limits']
  const server = await launch((data) => [...serve, '--data', data])
  const [runtime, token] = [runtimeOf(server.pid), await signUp(server)]
  const { id } = JSON.parse(await send(`${server.url}/v1/matches`, { token, body: LONG_MATCH }))
  const url = `${server.url}/v1/matches/${id}`
  await send(`${url}/seat`, { token, method: 'PATCH', body: { autopilot: 'random' } })
  while (JSON.parse(await send(`${url}?wait=60`, { token })).status === 'active');

  const bytes = Buffer.byteLength(await send(`${url}/record`, { token }))
  const rounds: number[] = []
  while (rounds.length < ROUNDS) {
    const before = cpuMilliseconds(runtime)
    for (let request = 0; request < REQUESTS_A_ROUND; request++) await send(`${url}/record`, { token })
    rounds.push((cpuMilliseconds(runtime) - before) / REQUESTS_A_ROUND)
  }
  report(`The Worker’s CPU for a record of ${figure(bytes / 1000)} KB, at most`, `${figure(median(rounds))} ms`)
  await server.stop()
  rmSync(folder, { recursive: true })
}
