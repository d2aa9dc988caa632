// Runs a command on a Node that wrangler and vitest accept, with their calls to outside hosts turned off.
import { spawn, spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { constants, homedir } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

const OFFLINE = {
  WRANGLER_SEND_METRICS: 'false',
  WRANGLER_SEND_ERROR_REPORTS: 'false',
  WRANGLER_HIDE_BANNER: 'true',
  CLOUDFLARE_CF_FETCH_ENABLED: 'false',
  REDOCLY_TELEMETRY: 'off',
  REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true',
}

function fail(message) {
  console.error(message)
  process.exit(1)
}

function isNewEnough() {
  const [major, minor] = process.versions.node.split('.').map(Number)
  return major > 22 || (major === 22 && minor >= 19)
}

/** Gives the folder of a cached Node 24, fetching it the first time. */
function cachedNode() {
  const prefix = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'postcard', 'node-24')
  // Written last, so that an interrupted fetch is begun again.
  const complete = join(prefix, '.complete')
  if (existsSync(complete)) return join(prefix, 'bin')

  const needed = `This command needs Node 22.19 or later, and this is Node ${process.versions.node}.`
  if (spawnSync('micromamba', ['--version']).error) {
    fail(`${needed}\nInstall a newer Node, or install micromamba and one will be fetched for you.`)
  }
  console.error(`${needed} Fetching Node 24 from conda-forge into ${prefix}.`)
  rmSync(prefix, { recursive: true, force: true })
  mkdirSync(dirname(prefix), { recursive: true })
  const create = ['create', '--yes', '--quiet', '--prefix', prefix, '--channel', 'conda-forge', 'nodejs=24']
  if (spawnSync('micromamba', create, { stdio: ['ignore', 2, 2] }).status !== 0) {
    fail('micromamba could not fetch Node 24. Install Node 22.19 or later.')
  }
  writeFileSync(complete, '')
  return join(prefix, 'bin')
}

const [command, ...args] = process.argv.slice(2)
if (!command) fail('Usage: node scripts/with-node.mjs COMMAND [ARGUMENTS]')

const nodeFolder = isNewEnough() ? dirname(process.execPath) : cachedNode()
const tools = fileURLToPath(new URL('../node_modules/.bin', import.meta.url))
const child = spawn(command, args, {
  stdio: 'inherit',
  env: { ...OFFLINE, ...process.env, PATH: [tools, nodeFolder, process.env.PATH].join(delimiter) },
})

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill(signal))
child.on('error', (error) => fail(`Could not run ${command} (${error.code}). Has \`npm ci\` been run?`))
child.on('exit', (code, signal) => process.exit(code ?? 128 + constants.signals[signal]))
