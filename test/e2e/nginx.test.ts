import { once } from 'node:events'
import { request as plainRequest } from 'node:http'
import { request as secureRequest } from 'node:https'
import { text } from 'node:stream/consumers'
import { expect, test } from 'vitest'
import { withoutIds } from '../support/without-ids.ts'
import { call, signUp } from './support/api.ts'
import { check, playersOn } from './support/check.ts'
import { behindNginx } from './support/nginx.ts'
import { startReceiver } from './support/receiver.ts'
import { serve } from './support/server.ts'

const FORGED = { 'x-forwarded-host': 'forged.example.com', 'x-forwarded-proto': 'https' }

const bare = (config) => config.replaceAll(/proxy_(set_header|http_version).*/g, '')

async function send(url, options, body) {
  const [answer] = await once(
    (url.startsWith('https') ? secureRequest : plainRequest)(url, options).end(body),
    'response',
  )
  return { status: answer.statusCode, text: await text(answer) }
}

async function seat(front, tokens, body, headers) {
  const { id, invite } = (await call(front, 'POST', '/v1/matches', { token: tokens[0], body, headers })).body
  const path = `/v1/matches/${id}`
  const join = () => call(front, 'POST', `${path}/join`, { token: tokens[1], body: { invite: invite.url } })
  return { id, path, invite, join }
}

test('the shipped configuration passes postcard check, and logs no code, even when the server is down', async () => {
  const nginx = await behindNginx({ tls: true })
  const { code, said, wrong } = await check(nginx.url, [], { NODE_EXTRA_CA_CERTS: nginx.certificate.file })
  expect({ code, wrong }).toEqual({ code: 0, wrong: [] })
  for (const name of ['https', 'pages', 'public-url', 'links', 'sockets', 'match', 'clean-up'])
    expect(said[name]).toMatch(/^ok/)
  expect(said['client-address']).toContain('cannot claim another’s')
  expect((await check(nginx.url)).stderr).toContain('self-signed certificate')

  const { id, path, invite } = await seat(nginx.server, [await signUp(nginx.server, 'Ada')], { game: 'royal-towers' })
  const query = `${path}?invite=${invite.code}`
  const options = { ca: nginx.certificate.cert, headers: { referer: nginx.url + query } }
  expect((await send(nginx.url + query, options)).status).toBe(200)
  expect((await send(nginx.redirectUrl + query, options)).status).toBe(308)
  await send(`${nginx.url}/m/${id}%23${invite.code}`, options)
  await nginx.server.kill('SIGKILL')
  await expect.poll(async () => (await send(nginx.url + query, options)).status).toBe(502)
  await expect.poll(nginx.logs).toContain(`GET ${path} 502`)
  expect(nginx.logs()).not.toContain(invite.code)
  expect(withoutIds(nginx.logs())).not.toContain('pc_')
})

test('postcard check finds all that a bare proxy_pass gets wrong, and still deletes its account', async () => {
  const spoil = (config) => bare(config).replace('location / {', '$& proxy_read_timeout 2s;')
  const nginx = await behindNginx({ spoil, env: () => ({}) })
  const { code, said, wrong } = await check(nginx.url, ['--wait', '4'])
  expect({ code, wrong }).toEqual({ code: 1, wrong: ['client-address', 'links', 'public-url', 'sockets', 'waits'] })
  expect(said.links).toContain(`lead to ${nginx.server.url}`)
  expect(said['client-address']).toContain('forwards no client address')
  expect(said.waits).toContain('504')
  expect(await playersOn(nginx.server)).toEqual([])
})

test('postcard check finds a proxy that the server does not trust, and paths that do not pass', async () => {
  const nginx = await behindNginx({
    spoil: (config) =>
      config.replace('location / {', 'location /.well-known/ { return 404; } $& proxy_bind 127.0.0.5;'),
    env: (url) => ({ POSTCARD_PUBLIC_URL: url, POSTCARD_TRUSTED_PROXIES: 'none' }),
  })
  const { said, wrong } = await check(nginx.url)
  expect(wrong).toEqual(['client-address', 'pages'])
  expect(said['client-address']).toContain('takes you for 127.0.0.5')
})

test.for([
  ['limit_except GET POST PUT PATCH { deny all; }', 'A DELETE is answered 403'],
  ['proxy_set_header Authorization "";', 'Authorization header'],
])('behind "%s", postcard check makes no account, since it could not delete one', async ([line, finding]) => {
  const nginx = await behindNginx({ spoil: (config) => config.replace('location / {', `$& ${line}`) })
  const { said, wrong } = await check(nginx.url)
  expect(wrong).toEqual(['requests'])
  expect(said.requests).toContain(finding)
  expect(said.match).toMatch(/^unchecked/)
  expect(await playersOn(nginx.server)).toEqual([])
})

test('behind nginx, each client has sign-ups of its own, and cannot claim another’s', async () => {
  const { url } = await behindNginx({ env: () => ({ POSTCARD_SIGNUPS_PER_DAY: '1' }) })
  // All of 127.0.0.0/8 is this machine's, so nginx can be called from several addresses.
  const signUpFrom = async (localAddress, headers) =>
    (await send(`${url}/v1/players`, { method: 'POST', localAddress, headers }, '{"name":"Ada"}')).status
  expect(await signUpFrom('127.0.0.2')).toBe(201)
  expect(await signUpFrom('127.0.0.2', { 'x-forwarded-for': '127.0.0.3' })).toBe(429)
  expect(await signUpFrom('127.0.0.3')).toBe(201)
})

test('a forged host, which a bare proxy_pass lets through, reaches no link but the forger’s own', async () => {
  const [nginx, channel] = [await behindNginx({ spoil: bare, env: () => ({}) }), await startReceiver()]
  const [forger, ben] = [await signUp(nginx, 'Mal'), await signUp(nginx, 'Ben')]
  const { id, path, invite, join } = await seat(nginx, [forger, ben], { game: 'kings-corners', seats: 3 }, FORGED)
  expect(invite.url).toContain('https://forged.example.com/')
  const joined = (await join()).body
  expect(joined.invite.code).toBe(invite.code)
  expect(JSON.stringify(joined)).not.toContain('forged')

  // Of two webhooks to one channel, the first would otherwise speak for both.
  const body = { url: channel.url, format: 'discord', match: id, events: ['match.cancelled'] }
  await call(nginx, 'POST', '/v1/webhooks', { token: forger, body, headers: FORGED })
  await call(nginx, 'POST', '/v1/webhooks', { token: ben, body })
  await call(nginx, 'POST', `${path}/cancel`, { token: forger, headers: FORGED })
  await expect.poll(() => channel.requests.map((sent) => sent.body).join()).toContain(joined.invite.url.split('#')[0])
})

test('PUBLIC_URL wins over all that is forwarded', async () => {
  const server = await serve({ env: { POSTCARD_PUBLIC_URL: 'https://cards.example.org' } })
  const { invite } = await seat(server, [await signUp(server, 'Mal')], { game: 'kings-corners' }, FORGED)
  expect(invite.url).toMatch(/^https:\/\/cards\.example\.org\/m\//)
})
