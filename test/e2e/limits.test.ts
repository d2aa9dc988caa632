import { once } from 'node:events'
import { connect } from 'node:net'
import { expect, test } from 'vitest'
import { call } from './support/api.ts'
import { serve } from './support/server.ts'

async function signUpsClaiming(server, claims) {
  const statuses = []
  for (const claim of claims) {
    const headers = { 'x-forwarded-for': claim, 'cf-connecting-ip': claim }
    statuses.push((await call(server, 'POST', '/v1/players', { headers, body: { name: 'Ada' } })).status)
  }
  return statuses
}

test('with no proxy trusted, a client cannot claim another address, and its count survives a restart', async () => {
  const env = { POSTCARD_SIGNUPS_PER_DAY: '1', POSTCARD_TRUSTED_PROXIES: 'none' }
  const server = await serve({ env })
  expect(await signUpsClaiming(server, ['192.0.2.1', '192.0.2.2'])).toEqual([201, 429])
  await server.kill('SIGKILL')
  expect(await signUpsClaiming(await serve({ env, data: server.data }), ['192.0.2.3'])).toEqual([429])
})

test('where the operator names a header, the address that their proxy added last is trusted', async () => {
  const server = await serve({
    env: { POSTCARD_SIGNUPS_PER_DAY: '1', POSTCARD_CLIENT_ADDRESS_HEADER: 'X-Forwarded-For' },
  })
  expect(await signUpsClaiming(server, ['192.0.2.1', '192.0.2.2', '192.0.2.9, 192.0.2.2'])).toEqual([201, 201, 429])
})

test('--no-rate-limits turns them off', async () => {
  const server = await serve({ env: { POSTCARD_SIGNUPS_PER_DAY: '1' }, flags: ['--no-rate-limits'] })
  expect(await signUpsClaiming(server, ['192.0.2.1', '192.0.2.1'])).toEqual([201, 201])
})

test.each([
  ['declared', 'Content-Length: 1000000000\r\n\r\n'],
  ['chunked', `Transfer-Encoding: chunked\r\n\r\n${`8000\r\n${'x'.repeat(0x8000)}\r\n`.repeat(3)}`],
])('a %s body past the limit is refused before it has ended', async (_, rest) => {
  const socket = connect((await serve()).port, '127.0.0.1')
  socket.write(`POST /v1/players HTTP/1.1\r\nHost: localhost\r\n${rest}`)
  expect(String((await once(socket, 'data'))[0])).toMatch(/^HTTP\/1.1 413/)
  socket.destroy()
})
