// Runs `postcard serve` with these arguments, and builds and starts it again whenever a source changes.
import './build/in-root.mjs'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, watch } from 'node:fs'
import { join, sep } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { buildAssets } from './build/assets.mjs'
import { buildCommand } from './build/command.mjs'
import { documentFiles } from './build/documents.mjs'
import { buildLibraries } from './build/libraries.mjs'
import { succeeds } from './build/succeeds.mjs'
import { buildWorker } from './build/worker.mjs'

const FOLDERS = ['src', 'docs', 'examples', 'schemas']
const FILES = ['README.md', 'openapi.yaml', 'wrangler.toml']
// An editor saves in several steps, and a checkout changes many files.
const SETTLE_MS = 30

let server = null
let documents = null
let watchers = []
let changed = new Set(['.'])
let wake = () => {}

/** A watcher for each folder: on Linux, Node's recursive one loses a file that an editor saves by renaming. */
function watchSources() {
  const foldersIn = (folder) => [
    folder,
    ...readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
      entry.isDirectory() ? foldersIn(join(folder, entry.name)) : [],
    ),
  ]
  const note = (path) => {
    changed.add(path)
    wake()
  }
  const earlier = watchers
  watchers = [
    watch('.', (_, name) => FILES.includes(name) && note(name)),
    ...FOLDERS.flatMap(foldersIn).map((folder) => watch(folder, (_, name) => note(join(folder, name ?? '')))),
  ]
  for (const watcher of earlier) watcher.close()
}

async function stop() {
  // Every answered move is on disk already, and a gentler stop would wait for the browser's sockets.
  server?.child.kill('SIGKILL')
  await server?.closed
}

async function restart() {
  await stop()
  const child = spawn(process.execPath, ['dist/cli.js', 'serve', '--data', '.postcard-dev', ...process.argv.slice(2)], {
    // workerd shares this pipe, so once it has closed, the port is free.
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  // After the first greeting, its first line is enough.
  const isFirst = !server
  child.stdout.setEncoding('utf8').on('data', (text) => {
    process.stdout.write(isFirst ? text : text.replace(/^(Postcard is listening .+?\n).*/s, '$1'))
  })
  server = { child, closed: once(child, 'close') }
}

async function rebuild(paths) {
  const allIn = (...folder) => paths.every((path) => path.startsWith(join(...folder) + sep))
  if (!allIn('src') || paths.some((path) => path.includes('problem-codes'))) documents = documentFiles()
  const programs = allIn('src', 'web') ? [] : [buildWorker(), buildCommand(), buildLibraries()]
  return succeeds([buildAssets(documents, { isDev: true }), ...programs])
}

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stop().then(() => process.exit()))

let unbuilt = []
for (;;) {
  if (changed.size === 0) await new Promise((resolve) => (wake = resolve))
  await sleep(SETTLE_MS)
  unbuilt = [...unbuilt, ...changed]
  changed = new Set()
  watchSources()
  if (await rebuild(unbuilt)) {
    unbuilt = []
    await restart()
  } else console.error('The build failed. It is tried again at the next change.')
}
