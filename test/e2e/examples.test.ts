import { execFile } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { promisify } from 'node:util'
import { build } from 'esbuild'
import { convertV4MiniflareOptions, Miniflare } from 'miniflare'
import { expect, onTestFinished, test } from 'vitest'
import { Postcard } from '../../src/client/index.ts'
import { serve } from './support/server.ts'

const run = async (program, ...args) => (await promisify(execFile)(program, args)).stdout

test('the shell script plays a deal to its end', async () => {
  expect(await run('sh', 'examples/play.sh', (await serve()).url)).toMatch(/(won|shared the win)\.$/m)
})

test('the Python client plays both games to their ends', async () => {
  expect(await run('python3', 'examples/play.py', (await serve({ flags: ['--no-rate-limits'] })).url)).toMatch(
    /^Kings Corners: .+ won\nRoyal Towers: .+ won\n/,
  )
})

test('the tutorial’s bot runs as written', async () => {
  const [, code] = readFileSync('docs/building-a-client.md', 'utf8').match(/```js\n([\s\S]*?)```/)
  const script = code.replace('http://127.0.0.1:8787', (await serve()).url)
  expect(await run(process.execPath, '--input-type=module', '-e', script)).toMatch(/(won|shared the win)\.\n$/)
})

test('the guide’s short clock runs out as it says', async () => {
  const [, code] = readFileSync('docs/building-a-client.md', 'utf8').match(
    /## Testing deadlines[\s\S]*?```js\n([\s\S]*?)```/,
  )
  const script = `import { Postcard } from 'postcard/client'
    const server = new Postcard({ url: '${(await serve()).url}' })
    const [ada, bo] = [server.withToken((await server.signUp('Ada')).token), server.withToken((await server.signUp('Bo')).token)]
    ${code.replace('clock:', "practice: { seed: 'test' }, clock:")}`
  const types = await run(process.execPath, '--input-type=module', '-e', script)
  expect(types.match(/turn.expired|seat.out|match.finished/g).join(' ')).toMatch(
    /^(turn.expired ){3}seat.out match.finished$/,
  )
})

test('the engine’s guide plays a match as written', async () => {
  const [, code] = readFileSync('docs/engine.md', 'utf8').match(/```js\n([\s\S]*?)```/)
  expect(await run(process.execPath, '--input-type=module', '-e', code)).toContain("reason: 'played-out'")
})

/** The webhook bot as a Worker, with a `play` token, and Ada to play it. */
async function deployBot() {
  const { url: serverUrl } = await serve({ flags: ['--no-rate-limits'] })
  const server = new Postcard({ url: serverUrl })
  const [owner, ada] = [await server.signUp('Hook'), await server.signUp('Ada')]
  const { token } = await server.withToken(owner.token).createToken({ name: 'Bot', scope: 'play' })
  const bot = server.withToken(token)
  const { outputFiles } = await build({
    entryPoints: ['examples/webhook-bot.js'],
    bundle: true,
    format: 'esm',
    write: false,
  })
  const options = (bindings, port) =>
    convertV4MiniflareOptions({
      modules: true,
      script: outputFiles[0].text,
      compatibilityDate: '2026-12-01',
      cf: false,
      host: '127.0.0.1',
      port,
      bindings,
    })
  const worker = new Miniflare(options({}, 0))
  onTestFinished(() => worker.dispose())
  const url = await worker.ready
  const hook = await bot.webhooks.create({ url: url.href, events: ['turn.started', 'match.invited'] })
  await worker.setOptions(
    options({ POSTCARD_URL: serverUrl, POSTCARD_TOKEN: token, WEBHOOK_SECRET: hook.secret }, Number(url.port)),
  )
  const { matches } = server.withToken(ada.token)
  // The bot may go out on its first turn, and with the usual target that can end the match.
  const settings = { game: 'kings-corners', options: { target: 500 }, players: [owner.player.id] }
  const challenge = (more) => matches.create({ ...settings, ...more })
  return { bot, hook, worker, url, matches, challenge }
}

test('the webhook bot plays a match with no state of its own, and refuses a forged call', async () => {
  const { bot, url } = await deployBot()
  const { id } = await bot.matches.create({
    game: 'kings-corners',
    bots: ['standard'],
    options: { maxDeals: 1 },
    practice: { seed: 'hook' },
  })
  const movers = []
  for await (const event of bot.matches.follow(id)) if (event.type === 'move.made') movers.push(event.data.by)
  expect(new Set(movers)).toEqual(new Set(['player', 'bot']))
  expect((await fetch(url, { method: 'POST', body: '{}' })).status).toBe(401)
})

/** Ada's turn is the first or the second, and the bot takes the one that follows it. */
async function expectBotToPlay(matches, id) {
  await matches.play(await matches.waitForTurn(id), 'end')
  expect((await matches.waitForTurn(id)).turn.number).toBeGreaterThan(2)
}

test('the webhook bot accepts a challenge and a rematch, but declines a fixed deal', async () => {
  const { matches, challenge } = await deployBot()
  const { id } = await challenge()
  await expectBotToPlay(matches, id)
  await matches.resign(id)
  expect(await matches.waitForTurn((await matches.rematch(id)).id)).toMatchObject({ status: 'active', rematchOf: id })
  const fixed = await challenge({ practice: { deck: ['KS'] } })
  expect(await matches.waitForTurn(fixed.id)).toMatchObject({ status: 'cancelled', declinedBy: { name: 'Hook' } })
})

test('the webhook bot catches up from its inbox on calls that never came, and turns its webhook back on', async () => {
  const { bot, hook, worker, matches, challenge } = await deployBot()
  await bot.webhooks.update(hook.id, { enabled: false, events: ['match.finished'] })
  const [accepted, invited] = [await challenge(), await challenge()]
  if ((await bot.matches.join(accepted.id)).turn.seat === 0) await matches.play(await matches.get(accepted.id), 'end')
  await expect.poll(async () => (await bot.inbox().all()).map(({ needs }) => needs)).toEqual(['move', 'accept'])
  expect(await (await worker.getWorker()).scheduled()).toMatchObject({ outcome: 'ok' })
  for (const { id } of [accepted, invited]) expect((await matches.get(id)).turn).toMatchObject({ seat: 0 })
  expect((await bot.webhooks.get(hook.id)).enabled).toBe(true)
})
