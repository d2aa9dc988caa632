import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { person } from './support/person.ts'
import { startProxy } from './support/proxy.ts'
import { startReceiver } from './support/receiver.ts'
import { postcard, serve } from './support/server.ts'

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
  expect(await ada.attempt('signup', 'Eve', '--replace', '--server', url)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(`${ada.config} cannot be read`),
  })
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

test('a server’s address with a path is refused by name, but for the API’s own', async () => {
  const { url } = await serve()
  expect(await person().attempt('lobby', '--server', `${url}/cards`)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('has the path /cards'),
  })
  expect(await person().attempt('lobby', '--server', `${url}/v1/`)).toMatchObject({ code: 0 })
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

test('an answer that is not what it claims to be gets one safe line', async () => {
  const body = '\u001b[2J\u009b2J'
  const mock = await startProxy(null, () => ({ status: 200, headers: { 'content-type': 'application/json' }, body }))
  const { code, stderr } = await person().attempt('lobby', '--server', mock.url)
  expect(stderr).toEqual(expect.stringMatching(/^postcard: \P{Cc}+\n$/u))
  expect(code).toBe(3)
})

test('a pasted argument cannot send escape codes through a usage error', async () => {
  const { code, stderr } = await person().attempt('show', '--\u001b[2J')
  expect(code).toBe(2)
  expect(stderr.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u)
})

test('a server gets its own token and no other, however its link is spelled', async () => {
  const [{ url }, other, ada] = [await serve(), await startReceiver(404), person()]
  await ada.run('signup', 'Ada', '--server', url)
  const { id } = await ada.json('create', 'kings-corners')
  expect((await ada.json('show', `${url.replace('127.0.0.1', '127.1')}/m/${id}`)).you.seat).toBe(0)

  const link = new URL(`/m/${id}#code`, other.url).href
  expect((await ada.attempt('show', link)).code).toBe(3)
  expect((await ada.attempt('join', link)).stderr).toContain('You have no token')
  expect((await ada.attempt('webhooks', 'add', other.url, '--match', link)).stderr).toContain('You have no token')
  expect(new Set(other.requests.map(({ headers }) => headers.authorization))).toEqual(new Set([undefined]))
})

test('an empty name or a broken link names no match', async () => {
  const [{ url }, ada] = [await serve(), person()]
  await ada.run('signup', 'Ada', '--server', url)
  const { id } = await ada.json('create', 'kings-corners', '--bot', 'random', '--option', 'target=500')
  await ada.run('wait')
  for (const name of ['', 'http://[/m/m_1', `${url}/m/`]) expect((await ada.attempt('resign', name)).code).toBe(2)
  expect((await ada.json('show', id)).status).toBe('active')
})

test('both players give entropy to a rematch', async () => {
  const [{ url }, ada, bo] = [await serve(), person(), person()]
  await Promise.all([ada.run('signup', 'Ada', '--server', url), bo.run('signup', 'Bo', '--server', url)])
  const { id, invite } = await ada.json('create', 'kings-corners')
  await bo.run('join', invite.url)
  await bo.run('resign', id)
  await ada.run('rematch', id)
  const given = expect.stringMatching(/./)
  expect(await bo.json('rematch', id)).toMatchObject({ status: 'active', fairness: { entropy: [given, given] } })
  expect((await bo.json('rematch', id)).status).toBe('active')
})

test('a match is started, left and given a webhook, and a player goes away', async () => {
  const [{ url }, receiver, ada] = [await serve(), await startReceiver(), person()]
  await ada.run('signup', 'Ada', '--server', url)
  const open = await ada.json('create', 'kings-corners', '--public')
  expect(await ada.run('lobby')).toContain(open.id)
  await ada.run('leave', open.id)
  expect((await ada.json('show', open.id)).status).toBe('cancelled')

  const { id } = await ada.json('create', 'royal-towers')
  expect((await ada.json('start', id, '--fill-with', 'random')).status).toBe('active')
  const webhook = await ada.json('webhooks', 'add', receiver.url, '--match', id)
  expect(await ada.run('webhooks', 'list', '--match', id)).toContain(webhook.id)
  await ada.run('webhooks', 'test', webhook.id)
  expect(await ada.run('webhooks', 'log', webhook.id)).toContain('webhook.test delivered')
  expect((await ada.json('webhooks', 'enable', webhook.id)).enabled).toBe(true)
  expect(await ada.run('away', '2d')).toContain('You are away until')
  expect(await ada.run('away', '0d')).toBe('You are back.\n')
})

test('login reads a token from standard input, even as PowerShell saved it', async () => {
  const [{ url }, ada, laptop] = [await serve(), person(), person()]
  await ada.run('signup', 'Ada', '--server', url)
  const token = JSON.parse(readFileSync(ada.config, 'utf8')).tokens[url]
  const login = postcard(['login', '--server', url], { XDG_CONFIG_HOME: laptop.home })
  login.child.stdin.end(Buffer.from(`\ufeff${token}\r\n`, 'utf16le'))
  expect(await login.exit).toMatchObject({ code: 0 })
  expect(await laptop.run('whoami')).toMatch(/^Ada /)
})

test('a closed pipe is no error', async () => {
  const { child, exit } = postcard(['--help'])
  child.stdout.destroy()
  expect(await exit).toMatchObject({ code: 0, stderr: '' })
})

test('login refuses a wrong token with 1, and what is no token at all with 2', async () => {
  expect((await person().attempt('login', 'wrong')).code).toBe(1)
  expect((await person().attempt('login', 'no, really?')).code).toBe(2)
})
