// Runs on the machine's own Node, however old, as a user's install would.
import assert from 'node:assert/strict'
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test } from 'node:test'
import { fileURLToPath, pathToFileURL } from 'node:url'

const ROOT = fileURLToPath(new URL('../..', import.meta.url))
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: 'utf8' })

const SOURCES = {
  'npm pack': (folder) => {
    run(ROOT, 'npm', 'pack', '--silent', '--pack-destination', folder)
    return `./${readdirSync(folder).find((name) => name.endsWith('.tgz'))}`
  },
  'a git URL': () => `git+${pathToFileURL(ROOT).href}#${run(ROOT, 'git', 'rev-parse', 'HEAD').trim()}`,
}

for (const [source, locate] of Object.entries(SOURCES)) {
  test(`installed from ${source}, it serves the whole product, and its typed client plays a match`, {
    timeout: 600_000,
  }, async (context) => {
    const folder = mkdtempSync(join(tmpdir(), 'postcard-install-'))
    writeFileSync(join(folder, 'package.json'), '{ "private": true }')
    run(folder, 'npm', 'install', '--loglevel=error', locate(folder))

    const server = spawn(join(folder, 'node_modules/.bin/postcard'), ['serve', '--port', '0'], {
      cwd: folder,
      stdio: ['ignore', 'pipe', 'inherit'],
    })
    const closed = once(server, 'close')
    context.after(async () => {
      server.kill()
      await closed
      rmSync(folder, { recursive: true })
    })
    const [greeting] = await Promise.race([once(server.stdout, 'data'), closed])
    const [, url] = String(greeting).match(/listening on (\S+)/)
    for (const path of ['/docs', '/openapi.yaml']) assert.equal((await fetch(url + path)).status, 200, path)

    writeFileSync(
      join(folder, 'consumer.mts'),
      readFileSync(join(ROOT, 'test/package/consumer.mts'), 'utf8').replace('SERVER_URL', url),
    )
    run(
      folder,
      join(ROOT, 'node_modules/.bin/tsc'),
      '--strict',
      '--module',
      'nodenext',
      '--target',
      'es2022',
      'consumer.mts',
    )
    assert.equal(run(folder, process.execPath, 'consumer.mjs'), 'finished after deal 1\n')
  })
}
