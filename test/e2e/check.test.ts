import { expect, test } from 'vitest'
import { checkHttps } from '../../src/cli/check/front-door.ts'
import { check, playersOn } from './support/check.ts'
import { newRelay, serveWithMail } from './support/mail.ts'
import { startProxy } from './support/proxy.ts'
import { freePort, postcard, serve } from './support/server.ts'

test('it takes a sign-up code, and says what it could not check', async () => {
  const server = await serve({ env: { POSTCARD_SIGNUP_CODE: 'open sesame' } })
  const without = await check(server.url)
  expect(without.said['sign-up']).toMatch(/^unchecked.*--code/)
  expect(without.said.sockets).toMatch(/^unchecked/)
  expect((await check(server.url, ['--code', 'open barley'])).wrong).toEqual(['sign-up'])

  const { code, stdout } = await postcard(['check', server.url, '--code', 'open sesame', '--wait', '1']).exit
  expect(code).toBe(0)
  expect(stdout).toMatch(/^ok +match: A short match against a bot was played/m)
  expect([...stdout.matchAll(/^not checked +([\w-]+)/gm)].map(([, name]) => name).sort()).toEqual([
    ...['client-address', 'https', 'mail', 'public-url', 'waits'],
  ])
  expect(await playersOn(server)).toEqual([])
})

test('it finds mail that the relay refuses, and links that name another origin', async () => {
  const relay = await newRelay()
  relay.refusals.set('refused@example.org', 550)
  const server = await serveWithMail(relay)
  const refused = await check(server.url, ['--mail', 'refused@example.org'])
  expect(refused.wrong).toEqual(['links', 'mail'])
  expect(refused.said.links).toContain('https://postcard.test')
  expect((await check(server.url, ['--mail', 'taken@example.org'])).said.mail).toMatch(/^ok/)
  expect(relay.mails.map(({ to }) => to)).toEqual(['taken@example.org'])
})

test.for([
  ['takes another password', async () => `smtp://club:wrong@127.0.0.1:${(await newRelay()).port}`],
  ['is not there', async () => `smtp://127.0.0.1:${await freePort()}`],
])('it finds a relay that %s', async ([, smtpUrl]) => {
  const server = await serveWithMail(null, { smtpUrl: await smtpUrl() })
  expect((await check(server.url, ['--mail', 'ada@example.org'])).said.mail).toMatch(/^wrong.*did not take/)
  expect(server.output.stdout + server.output.stderr).toContain('mail.unsent')
})

test('it deletes its account when a step fails and when it is stopped, and names one that it cannot delete', async () => {
  const server = await serve()
  let isBroken = ({ path }) => path.endsWith('/moves')
  const proxy = await startProxy(server, (count) => (isBroken(proxy.requests[count - 1]) ? { status: 502 } : null))
  expect((await check(proxy.url)).wrong).toEqual(['match'])
  expect(await playersOn(server)).toEqual([])

  const run = postcard(['check', server.url])
  await expect.poll(() => run.output.stdout).toContain('sockets')
  expect(await run.kill('SIGINT')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('waits: The check was stopped'),
  })
  expect(await playersOn(server)).toEqual([])

  isBroken = ({ method, headers }) => method === 'DELETE' && headers.authorization
  const { said } = await check(proxy.url)
  expect(said['clean-up']).toMatch(new RegExp(`^wrong: The account ${(await playersOn(server))[0].id}`))
})

test('it finds a cache that shows a private match to anyone', async () => {
  const isCached = ({ path, headers }) => path.endsWith('/record') && !headers.authorization
  const proxy = await startProxy(await serve(), (count) =>
    isCached(proxy.requests[count - 1]) ? { status: 200 } : null,
  )
  expect((await check(proxy.url)).said.match).toMatch(/^wrong.*cache/)
})

test.for([
  [{ status: 502 }, 'may not reach the server'],
  [{ status: 401 }, 'password'],
  [{ status: 200, body: 'Welcome to nginx!' }, 'not Postcard'],
  [{ status: 308, headers: { location: 'https://cards.example.org/' } }, 'redirects to https://cards.example.org/'],
  [
    { status: 503, headers: { 'access-control-expose-headers': 'Allow' }, body: '{"detail":"Bad\\u001b\\nok"}' },
    'Bad\ufffd ok',
  ],
])('it says what answers in place of a sound server: %j', async ([answer, finding]) => {
  const proxy = await startProxy(null, () => answer)
  expect(await postcard(['check', proxy.url]).exit).toMatchObject({ code: 1, stdout: expect.stringContaining(finding) })
  expect(proxy.requests).toHaveLength(1)
})

test('a server that cannot be reached is exit code 3, and plain HTTP is wrong anywhere but on this machine', async () => {
  expect(await check(`http://127.0.0.1:${await freePort()}`)).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('ECONNREFUSED'),
  })
  expect(checkHttps('http://cards.example.org').verdict).toBe('wrong')
  expect(checkHttps('http://[::1]:8787').verdict).toBe('unchecked')
})
