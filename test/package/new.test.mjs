import assert from 'node:assert/strict'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { commandIn, dryRun, installedProject, run, serve } from './support.mjs'

const PLAY_A_MATCH = `
import { Postcard } from 'postcard/client'
const server = new Postcard({ url: process.argv[1] })
const { matches } = server.withToken((await server.signUp('Ada')).token)
const { id } = await matches.createAny({ game: 'two-whist', bots: ['standard'], options: { handSize: 3 } })
for (let match = await matches.waitForTurn(id); match.turn; match = await matches.waitForTurn(id))
  await matches.play(match, [match.you.legalMoves[0].move])
console.log(JSON.stringify(await matches.record(id)))`

test('a new project installs when it has been moved, passes its tests and its type check, and serves its game', async (context) => {
  const folder = installedProject()
  const { packages } = JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8'))
  assert.match(packages['node_modules/postcard'].resolved, /^file:vendor\/postcard-.+\.tgz$/)
  assert.match(readFileSync(join(folder, '.gitignore'), 'utf8'), /^\.postcard\/$/m)
  assert.match(run(folder, 'npm', 'test'), /pass 2\n/)
  run(folder, 'npm', 'run', 'typecheck')

  const { url } = await serve(context, folder, ['--games', 'games.ts'])
  assert.match(await (await fetch(`${url}/docs/two-whist`)).text(), /<title>Two Whist/)
  assert.match(await (await fetch(`${url}/openapi.yaml`)).text(), /TwoWhistTable:/)
  const record = run(folder, process.execPath, '--input-type=module', '--eval', PLAY_A_MATCH, url)
  writeFileSync(join(folder, 'match.json'), record)
  assert.match(run(folder, commandIn(folder), 'verify', 'match.json', '--games', 'games.ts'), /12 legal moves/)

  run(folder, 'npm', 'run', 'build')
  assert.match(dryRun(join(folder, 'cloudflare')), /worker\/games\.js[\s\S]*MatchObject/)
})
