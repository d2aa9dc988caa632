import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { startProxy } from './support/proxy.ts'
import { startReceiver } from './support/receiver.ts'
import { postcard, serve, tempFolder } from './support/server.ts'

/** Someone with a config folder of their own. */
function person() {
  const home = tempFolder()
  const attempt = (...args) => postcard(args, { XDG_CONFIG_HOME: home, NO_COLOR: '1' }).exit
  const run = async (...args) => {
    const { code, stdout, stderr } = await attempt(...args)
    expect(code, stderr).toBe(0)
    return stdout
  }
  return {
    home,
    config: join(home, 'postcard/config.json'),
    attempt,
    run,
    json: async (...args) => JSON.parse(await run(...args, '--json')),
  }
}

test('two people play by post, chat, and save and verify the record', async () => {
  const [{ url }, ada, bo] = [await serve(), person(), person()]
  await ada.run('signup', 'Ada', '--server', url)
  const [link] = (await ada.run('create', 'kings-corners', '--title', 'Sundays', '--clock', '12h')).match(/http\S+#\S+/)
  expect((await bo.attempt('join', link)).stderr).toBe(
    `postcard: You have no token for ${url}. Run: postcard signup NAME --server ${url}\n`,
  )
  await bo.run('signup', 'Bo', '--server', url)
  const match = await bo.json('join', link)
  expect(match).toMatchObject({
    clock: { turnSeconds: 43200 },
    fairness: { entropy: ['', expect.stringMatching(/./)] },
  })

  const [first, second] = match.turn.seat === 0 ? [ada, bo] : [bo, ada]
  expect(await first.run('wait')).toContain('Legal moves')
  const [, short] = (await first.run('inbox')).match(/^(\S+) .*"Sundays", Ada and Bo: YOUR TURN/)
  expect(await first.attempt('move', short, 'move', 'ne', 'n')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('NE is a corner'),
  })
  expect(JSON.parse((await first.attempt('move', short, 'end', '--expect', '0', '--json')).stdout).code).toBe(
    'stale-version',
  )
  const waiting = second.run('wait', short)
  await first.run('move', short, 'end')
  expect(await waiting).toContain('Your turn')

  await ada.run('chat', short, 'Good', 'luck')
  expect(await bo.run('chat', short)).toMatch(/Ada wrote: Good luck\n$/)
  expect(await bo.run('resign', short)).toContain('Ada won by resignation.')
  const file = join(ada.home, 'record.json')
  await ada.run('record', link, file)
  expect((await ada.attempt('record', link, file)).code).toBe(1)
  expect(await ada.run('verify', file, '--commitment', match.fairness.commitment.toUpperCase())).toMatch(/^Verified/)
})

test('webhooks are added, tested, listed and removed', async () => {
  const [{ url }, receiver, ada] = [await serve(), await startReceiver(500), person()]
  await ada.run('signup', 'Ada', '--server', url)
  const { id } = await ada.json('webhooks', 'add', receiver.url, '--format', 'ntfy', '--events', 'turn.*,match.*')
  expect(await ada.attempt('webhooks', 'test', id)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('answered 500'),
  })
  expect(await ada.run('webhooks')).toContain(`${id}  ntfy to`)
  await ada.run('webhooks', 'remove', id)
  expect(await ada.json('webhooks', 'list')).toEqual([])
})

test('only its owner can read the config, and no token in it is overwritten unasked', async () => {
  const [{ url }, ada, laptop] = [await serve(), person(), person()]
  await ada.run('signup', 'Ada', '--server', url)
  expect(statSync(ada.config).mode & 0o777).toBe(0o600)
  const saved = readFileSync(ada.config, 'utf8')
  expect((await ada.attempt('signup', 'Eve')).stderr).toContain('--replace')
  expect(await laptop.run('login', JSON.parse(saved).tokens[url], '--server', url)).toContain('You are Ada')
  writeFileSync(ada.config, saved.slice(1))
  expect((await ada.attempt('signup', 'Eve', '--replace', '--server', url)).stderr).toContain('cannot be read')
  expect(readFileSync(ada.config, 'utf8')).toBe(saved.slice(1))
})

test('help, the version, wrong usage and a server that is down each have their exit code', async () => {
  const [server, ada] = [await serve(), person()]
  await server.kill('SIGTERM')
  expect(await ada.run('--help')).toContain('Examples:')
  expect(await ada.run('--version')).toMatch(/^\d+\.\d+\.\d+\n$/)
  expect((await ada.attempt('create', 'kings-corners', '--clock', 'soon')).code).toBe(2)
  expect(await ada.attempt('lobby', '--server', server.url)).toMatchObject({
    code: 3,
    stderr: `postcard: ${server.url} could not be reached.\n`,
  })
})

test('a server’s text cannot send escape codes to the terminal', async () => {
  const trick = 'Eve\u001b]0;x\u0007\u009b2J'
  const lobby = { items: [{ id: 'm_1', game: 'g', title: trick, seats: [{ name: trick }] }], next: null }
  const mock = await startProxy(null, (count) =>
    count < 3
      ? { status: 200, headers: { 'content-type': 'application/json' }, body: JSON.stringify(lobby) }
      : {
          status: 404,
          headers: { 'content-type': 'application/problem+json' },
          body: JSON.stringify({ code: 'not-found', detail: trick }),
        },
  )
  for (const flags of [[], ['--json'], [], ['--json']]) {
    const { stdout, stderr } = await person().attempt('lobby', '--server', mock.url, ...flags)
    expect(stdout + stderr).toContain('Eve')
    expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/\p{Cc}/u)
  }
})
