import assert from 'node:assert/strict'
import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { commandIn, installed, installFrom, ROOT, run, serve } from './support.mjs'

const SOURCES = {
  'npm pack': installed,
  'a git URL': () => installFrom(`git+${pathToFileURL(ROOT).href}#${run(ROOT, 'git', 'rev-parse', 'HEAD').trim()}`),
}

// Node 20 has no SQLite.
const SPOIL_MATCHES = `
import glob, sqlite3
for path in glob.glob('.postcard/**/MatchObject*/' + '?' * 64 + '.sqlite', recursive=True):
    sqlite3.connect(path).executescript("UPDATE state SET json = '{'")`

for (const [source, install] of Object.entries(SOURCES)) {
  test(`installed from ${source}, it serves the whole product, and its typed client plays a match`, {
    timeout: 600_000,
  }, async (context) => {
    const folder = install()
    const { url, stop } = await serve(context, folder)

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
    assert.match(run(folder, commandIn(folder), ...arena), /^bot\.mjs +[\d.]+% ± /m)

    run(folder, commandIn(folder), 'new', 'hearts')
    assert.match(run(folder, commandIn(folder), 'build', '--games', 'hearts/games.ts'), /^Built/)

    // Only now, since a connection that was opened before those runs would have been closed unnoticed.
    const [script] = (await (await fetch(url)).text()).match(/\/app\/main-\w+\.js/)
    for (const path of ['/docs', '/openapi.yaml', script, `${script}.map`])
      assert.equal((await fetch(url + path)).status, 200, path)

    const post = async (path, body, headers) =>
      (await fetch(`${url}/v1/${path}`, { method: 'POST', body: JSON.stringify(body), headers })).json()
    const headers = { authorization: `Bearer ${(await post('players', { name: 'Bo' })).token}` }
    const { id } = await post('matches', { game: 'kings-corners' }, headers)
    await stop()
    run(folder, 'python3', '-c', SPOIL_MATCHES)
    const spoilt = await serve(context, folder)
    assert.equal((await fetch(`${spoilt.url}/v1/matches/${id}`, { headers })).status, 500)
    assert.match(await spoilt.stop(), /"request\.failed".*src\/objects\/match\/[\w-]+\.ts:\d+/)
  })
}
