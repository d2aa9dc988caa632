// Runs on the machine's own Node, however old, as a user's install would.
import assert from 'node:assert/strict'
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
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

// Node 20 has no SQLite.
const SPOIL_MATCHES = `
import glob, sqlite3
for path in glob.glob('.postcard/**/MatchObject*/' + '?' * 64 + '.sqlite', recursive=True):
    sqlite3.connect(path).executescript("UPDATE state SET json = '{'")`

/** Starts the installed command. `stop` gives what it logged as faults. */
async function serve(folder) {
  const server = spawn(join(folder, 'node_modules/.bin/postcard'), ['serve', '--port', '0'], { cwd: folder })
  const faults = text(server.stderr)
  const closed = once(server, 'close')
  const [greeting] = await Promise.race([once(server.stdout, 'data'), closed])
  const url = String(greeting).match(/listening on (\S+)/)?.[1] ?? assert.fail(await faults)
  const stop = async () => {
    server.kill()
    await closed
    return faults
  }
  return { url, stop }
}

for (const [source, locate] of Object.entries(SOURCES)) {
  test(`installed from ${source}, it serves the whole product, and its typed client plays a match`, {
    timeout: 600_000,
  }, async (context) => {
    const folder = mkdtempSync(join(tmpdir(), 'postcard-install-'))
    writeFileSync(join(folder, 'package.json'), '{ "private": true }')
    run(folder, 'npm', 'install', '--loglevel=error', locate(folder))

    const servers = []
    context.after(async () => {
      await Promise.all(servers.map(({ stop }) => stop()))
      rmSync(folder, { recursive: true })
    })
    servers.push(await serve(folder))
    const [{ url }] = servers

    cpSync(join(ROOT, 'test/package/engine.mts'), join(folder, 'engine.mts'))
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
      'engine.mts',
    )
    assert.equal(run(folder, process.execPath, 'consumer.mjs'), 'finished after deal 1\n')
    assert.equal(run(folder, process.execPath, 'engine.mjs'), '2 1 match-not-active\n')
    cpSync(join(ROOT, 'examples/search-bot/bot.js'), join(folder, 'bot.mjs'))
    const arena = ['arena', 'kings-corners', 'bot.mjs', 'random', '--deals', '2', '--option', 'handSize=3']
    assert.match(run(folder, 'node_modules/.bin/postcard', ...arena), /^bot\.mjs +[\d.]+% ± /m)

    // Only now, since a connection that was opened before those runs would have been closed unnoticed.
    const [script] = (await (await fetch(url)).text()).match(/\/app\/main-\w+\.js/)
    for (const path of ['/docs', '/openapi.yaml', script, `${script}.map`])
      assert.equal((await fetch(url + path)).status, 200, path)

    const post = async (path, body, headers) =>
      (await fetch(`${url}/v1/${path}`, { method: 'POST', body: JSON.stringify(body), headers })).json()
    const headers = { authorization: `Bearer ${(await post('players', { name: 'Bo' })).token}` }
    const { id } = await post('matches', { game: 'kings-corners' }, headers)
    await servers[0].stop()
    run(folder, 'python3', '-c', SPOIL_MATCHES)
    servers.push(await serve(folder))
    assert.equal((await fetch(`${servers[1].url}/v1/matches/${id}`, { headers })).status, 500)
    assert.match(await servers[1].stop(), /"request\.failed".*src\/objects\/match\/[\w-]+\.ts:\d+/)
  })
}
