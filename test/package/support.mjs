// These tests run on the machine's own Node, however old, as a user's install would.
import assert from 'node:assert/strict'
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))

// Otherwise a project's own `node --test` would take itself for a part of this one.
const { NODE_TEST_CONTEXT: _, ...ENV } = process.env
const SCRATCH = mkdtempSync(join(tmpdir(), 'postcard-install-'))
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true }))

export const newFolder = () => mkdtempSync(join(SCRATCH, 'folder-'))
export const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, env: ENV, encoding: 'utf8' })
export const commandIn = (folder) => join(folder, 'node_modules/.bin/postcard')

export const npmInstall = (folder, ...names) =>
  run(folder, 'npm', 'install', '--loglevel=error', '--no-audit', '--no-fund', '--prefer-offline', ...names)

/** A new folder, in which Postcard has been installed from this tarball or git URL. */
export function installFrom(source) {
  const folder = newFolder()
  writeFileSync(join(folder, 'package.json'), '{ "private": true }')
  npmInstall(folder, source)
  return folder
}

let packed
let fromTarball
let project

/** The file that `npm pack` makes. All tests share it. */
export function tarball() {
  if (!packed) {
    run(ROOT, 'npm', 'pack', '--silent', '--pack-destination', SCRATCH)
    packed = join(SCRATCH, `postcard-${run(ROOT, 'node', 'dist/cli.js', '--version').trim()}.tgz`)
  }
  return packed
}

/** The folder in which the tarball is installed, and nothing else. All tests share it. */
export function installed() {
  fromTarball ??= installFrom(tarball())
  return fromTarball
}

/** What `postcard new "Two Whist"` makes, moved elsewhere and then installed, with tsx and tsc. All tests share it. */
export function installedProject() {
  if (!project) {
    run(installed(), commandIn(installed()), 'new', 'Two Whist')
    const moved = join(newFolder(), 'deeper')
    renameSync(join(installed(), 'Two Whist'), moved)
    npmInstall(moved)
    project = moved
  }
  return project
}

/** Starts the command that is installed in `folder`, until the test ends. `stop` gives what it logged as faults. */
export async function serve(context, folder, flags = [], env = {}) {
  const server = spawn(commandIn(folder), ['serve', '--port', '0', ...flags], { cwd: folder, env: { ...ENV, ...env } })
  const faults = text(server.stderr)
  const closed = once(server, 'close')
  const stop = async () => {
    server.kill()
    await closed
    return faults
  }
  context.after(stop)
  const [greeting] = await Promise.race([once(server.stdout, 'data'), closed])
  const url = String(greeting).match(/listening on (\S+)/)?.[1] ?? assert.fail(await faults)
  return { url, stop }
}

/** What `wrangler deploy --dry-run` says of a folder that `postcard build` has made. */
export function dryRun(folder) {
  return run(folder, process.execPath, join(ROOT, 'scripts/with-node.mjs'), 'wrangler', 'deploy', '--dry-run')
}
