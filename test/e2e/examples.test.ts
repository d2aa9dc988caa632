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

test('the webhook bot, as a Worker, plays a match with no state of its own, and refuses a forged call', async () => {
  const server = await serve()
  const { token } = await new Postcard({ url: server.url }).signUp('Hook')
  const bot = new Postcard({ url: server.url, token })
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
  const { secret } = await bot.webhooks.create({ url: url.href, events: ['turn.started'] })
  await worker.setOptions(
    options({ POSTCARD_URL: server.url, POSTCARD_TOKEN: token, WEBHOOK_SECRET: secret }, Number(url.port)),
  )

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
