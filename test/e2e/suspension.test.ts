import { expect, test } from 'vitest'
import { SUSPENDED_NAME } from '../../src/protocol/names.ts'
import { call, signUp } from './support/api.ts'
import { serve } from './support/server.ts'

const SECRET = 'operator-secret-for-tests'
const MATCHES = 60

test('a suspension that kill -9 cuts short reaches every match, with no request to prompt it', async () => {
  const settings = { flags: ['--no-rate-limits'], env: { POSTCARD_OPERATOR_SECRET: SECRET } }
  let server = await serve(settings)
  const [mal, ada] = [await signUp(server, 'Mal'), await signUp(server, 'Ada')]
  for (let made = 0; made < MATCHES; made++) {
    const { id, invite } = (await call(server, 'POST', '/v1/matches', { token: mal, body: { game: 'kings-corners' } }))
      .body
    await call(server, 'POST', `/v1/matches/${id}/join`, { token: ada, body: { invite: invite.code } })
  }
  // Ada's inbox is asked, so that neither Mal's object nor a match is woken.
  const showing = async (name) => {
    const { items } = (await call(server, 'GET', '/v1/me/matches?limit=200', { token: ada })).body
    return items.filter(({ seats }) => seats[0].name === name).length
  }
  await expect.poll(() => showing('Mal')).toBe(MATCHES)
  const { id } = (await call(server, 'GET', '/v1/me', { token: mal })).body
  await call(server, 'PATCH', `/v1/admin/players/${id}`, { token: SECRET, body: { suspended: true } })
  await server.kill('SIGKILL')

  server = await serve({ ...settings, data: server.data })
  expect(await showing('Mal')).toBeGreaterThan(0)
  await expect.poll(() => showing(SUSPENDED_NAME), { timeout: 40_000 }).toBe(MATCHES)
})
