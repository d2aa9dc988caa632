import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import Ajv from 'ajv/dist/2020.js'
import addFormats from 'ajv-formats'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { Postcard } from '../../src/client/index.ts'
import { check } from './support/check.ts'
import { person } from './support/person.ts'
import { templateProject } from './support/project.ts'
import { filesIn, isPortFree, postcard, serve, tempFolder } from './support/server.ts'

const signUp = async (url) => new Postcard({ url, token: (await new Postcard({ url }).signUp('Ada')).token })

test('a server of other games describes those alone, and the other commands need no --games', async () => {
  const { folder, games } = templateProject()
  writeFileSync(
    games,
    `import { z } from 'zod'
    import { melds } from '${resolve('test/games/melds.ts')}'
    import { game } from './game.ts'
    const table = game.schemas.table.extend({ stock: z.int().describe('From the author’s zod.') })
    export default [{ ...game, schemas: { ...game.schemas, table } }, melds, { ...game, id: 'cards', name: 'A <b>' }]`,
  )
  const temp = tempFolder()
  const { url } = await serve({ flags: ['--games', games, '--no-rate-limits'], env: { TMPDIR: temp } })
  const text = async (path) => (await fetch(url + path)).text()
  expect(filesIn(temp)).toEqual([])

  const spec = JSON.parse(await text('/openapi.json'))
  expect(parse(await text('/openapi.yaml'))).toEqual(spec)
  expect(spec.components.schemas.MyGameTable.properties.stock.description).toBe('From the author’s zod.')
  expect(await text('/docs/my-game')).toContain('German Whist')
  expect(await text('/docs/cards')).not.toContain('German Whist')
  expect(await text('/docs/cards_rules')).toContain('<title>A &lt;b> · Postcard')
  expect(await text('/llms.txt')).toContain(`${url}/docs/melds.md`)
  for (const path of ['/docs/kings-corners', '/schemas/kings-corners-move.json', '/rules.js.map'])
    expect((await fetch(url + path)).status, path).toBe(404)
  writeFileSync(join(folder, 'rules.mjs'), await text('/rules.js'))
  // The page's policy forbids `new Function`, which zod would try.
  const listing = `Function = new Proxy(Function, { construct: () => process.exit(1) })
    import('${folder}/rules.mjs').then(({ GAMES }) => console.log(GAMES.latest.map(({ id }) => id).join()))`
  expect((await postcard(['--eval', listing], {}, [process.execPath]).exit).stdout).toBe('my-game,melds,cards\n')

  const ada = person()
  await ada.run('signup', 'Ada', '--server', url)
  const fits = addFormats(new Ajv({ strict: false })).compile(JSON.parse(await text('/schemas/match.json')))
  const melds = await ada.json('create', 'melds', '--bot', 'random')
  expect([fits(melds), fits({ ...melds, you: { ...melds.you, privateView: { peeked: 1 } } })]).toEqual([true, false])

  const { id } = await ada.json('create', 'my-game', '--bot', 'standard')
  const { you } = await ada.json('wait', id)
  expect(await ada.run('move', id, you.legalMoves[0].notation)).toContain('Trumps are')
  await ada.run('resign', id)
  const record = join(folder, 'match.json')
  await ada.run('record', id, record)
  expect((await ada.attempt('verify', record)).stdout).toContain('--games')
  expect(await ada.run('verify', record, '--games', games)).toMatch(/^Verified/)
  expect(await ada.run('replay', id, '--games', games, '--at', '1')).toMatch(/^My Game, position 1/)
  expect((await check(url)).wrong).toEqual([])
})

test('a server that lacks a game of its data says so, and keeps the match for one that has it', async () => {
  const flags = ['--games', templateProject().games]
  const first = await serve({ flags })
  const { token } = await new Postcard({ url: first.url }).signUp('Ada')
  const matchesOn = ({ url }) => new Postcard({ url, token }).matches
  const match = await matchesOn(first).createAny({ game: 'my-game', bots: ['random'], practice: { firstSeat: 0 } })
  expect((await first.kill('SIGTERM')).stderr).toBe('')

  const lacking = await serve({ data: first.data })
  const answer = await fetch(`${lacking.url}/v1/matches/${match.id}`, { headers: { authorization: `Bearer ${token}` } })
  expect([answer.status, (await answer.json()).detail]).toEqual([503, expect.stringContaining('the game "my-game"')])
  expect((await lacking.kill('SIGTERM')).stderr).toContain('has been served with: my-game, version 1.\n')

  const again = await serve({ data: first.data, flags })
  const { you, turn } = await matchesOn(again).get(match.id)
  expect([you, turn.deadline > match.turn.deadline]).toEqual([match.you, true])
}, 120_000)

test('play and arena take the games', async () => {
  const { games } = templateProject()
  const playing = postcard(['play', '--games', games, '--option', 'handSize=3'])
  playing.child.stdin.end('1\n'.repeat(6))
  expect((await playing.exit).stdout).toMatch(/Trumps are[\s\S]* won\.\n$/)
  const { standings } = await person().json('arena', 'my-game', 'standard', 'random', '--deals', '20', '--games', games)
  expect(standings[0].share).toBeGreaterThan(0.6)
})

test('--watch reloads with the same data, serves on while a file is broken, and a fault names the author’s line', async () => {
  const { folder, games, edit } = templateProject()
  const { url, port, output, kill } = await serve({ flags: ['--games', games, '--watch'] })
  const ada = await signUp(url)
  const match = await ada.matches.createAny({ game: 'my-game', bots: ['random'], practice: { firstSeat: 0 } })
  const patiently = { timeout: 45_000 }

  edit('game.ts', "name: 'My Game',", "name: 'Mended' !!,,")
  await expect.poll(() => output.stderr, patiently).toMatch(/does not compile\.\n.*game\.ts:\d+.*\nThe server goes on/)
  expect((await ada.game('my-game')).name).toBe('My Game')

  edit('game.ts', 'const number = turn.number + 1', 'const number = turn.missing.number')
  edit('game.ts', ' !!,,', ',')
  await expect.poll(async () => (await ada.game('my-game')).name, patiently).toBe('Mended')
  await expect(ada.matches.play(match, [match.you.legalMoves[0].move])).rejects.toThrow()
  expect((await ada.matches.get(match.id)).you.hand).toEqual(match.you.hand)
  await expect.poll(() => output.stderr).toMatch(/"stack".*My games\/game\.ts:\d+/)
  const [, line] = output.stderr.match(/"stack".*?My games\/game\.ts:(\d+)/)
  expect(readFileSync(join(folder, 'game.ts'), 'utf8').split('\n')[line - 1]).toContain('turn.missing')

  expect((await kill('SIGTERM')).code).toBe(0)
  expect(await isPortFree(port)).toBe(true)
}, 150_000)

test.each([
  [null, /There is no file .*games\.ts/],
  ['export default [', /games\.ts does not compile\.\n.*games\.ts:1:17: /],
  ["import 'node:fs'", /games\.ts:1:8: .*cannot use Node’s modules/],
  ['\nnull.boom', /games\.ts threw as it was loaded\.\n.*games\.ts:2: TypeError/],
  ['await new Promise(() => {})', /games\.ts did not finish loading/],
  [
    "import { kingsCorners } from 'postcard/games'\nsetTimeout(() => {})\nexport default [kingsCorners]",
    /games\.ts cannot be loaded in a Worker\.\n.*games\.ts:2: .*Disallowed/,
  ],
  ['export const games = []', /games\.ts has no default export/],
  ["export { kingsCorners as default } from 'postcard/games'", /games\.ts is not a list/],
])('a file that holds %j gets a short message, and no data folder is made', async (source, message) => {
  const folder = tempFolder()
  if (source) writeFileSync(join(folder, 'games.ts'), source)
  const flags = ['--games', join(folder, 'games.ts'), '--data', join(folder, 'data'), '--port', '0']
  const { code, stderr } = await postcard(['serve', '--watch', ...flags]).exit
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)])
  expect(stderr.trim().split('\n').length).toBeLessThan(3)
  expect(existsSync(join(folder, 'data'))).toBe(false)
})

test('a second build keeps the operator’s files and edits, adds a lacking migration, and drops its own stale files', async () => {
  const { folder, games, edit } = templateProject()
  const out = join(folder, 'cloudflare')
  const build = () => postcard(['build', '--games', games, '--out', out]).exit
  expect((await build()).code).toBe(0)
  edit('cloudflare/wrangler.toml', 'name = "postcard-my-games"', 'name = "club" # Ours.')
  const edited = readFileSync(join(out, 'wrangler.toml'), 'utf8')
  const [lastMigration] = edited.match(/\[\[migrations\]\]\n.*\n.*\n(?![\s\S]*\[\[migrations)/)
  edit('cloudflare/wrangler.toml', lastMigration, '')
  writeFileSync(join(out, 'dist/public/robots.txt'), 'Ours.')
  edit('game.ts', 'my-game', 'renamed')

  expect((await build()).code).toBe(0)
  expect(readFileSync(join(out, 'wrangler.toml'), 'utf8')).toBe(
    `${edited.replace(lastMigration, '')}\n${lastMigration}`,
  )
  expect(filesIn(join(out, 'dist/public')).filter((path) => /robots|(my-game|renamed)\.html/.test(path))).toEqual([
    'docs/renamed.html',
    'robots.txt',
  ])
})

test('new refuses a folder that is not empty, and a name that gives no id', async () => {
  const { folder } = templateProject()
  const before = filesIn(folder)
  expect((await postcard(['new', folder]).exit).stderr).toContain('is not empty')
  expect((await postcard(['new', join(folder, 'Дурак')]).exit).stderr).toContain('needs a letter from a to z')
  expect(filesIn(folder)).toEqual(before)
})
