import { once } from 'node:events'
import { request } from 'node:http'
import { expect, test } from 'vitest'
import { call, signUp } from './support/api.ts'
import { startNginx } from './support/nginx.ts'
import { startReceiver } from './support/receiver.ts'
import { serve } from './support/server.ts'

const FORGED = { 'x-forwarded-host': 'forged.example.com', 'x-forwarded-proto': 'https' }

/** All of 127.0.0.0/8 is this machine's, so nginx can be called from several addresses. */
async function signUpFrom(localAddress, { url }, headers = {}) {
  const sent = request(`${url}/v1/players`, { method: 'POST', localAddress, headers }).end('{"name":"Ada"}')
  const [answer] = await once(sent, 'response')
  return answer.resume().statusCode
}

async function seat(front, tokens, body, headers) {
  const { id, invite } = (await call(front, 'POST', '/v1/matches', { token: tokens[0], body, headers })).body
  const path = `/v1/matches/${id}`
  const join = () => call(front, 'POST', `${path}/join`, { token: tokens[1], body: { invite: invite.url } })
  return { id, path, invite, join }
}

test.for(['kings-corners', 'royal-towers'])(
  'with default settings, %s is played to its end behind nginx',
  async (game) => {
    const nginx = await startNginx(await serve({ allowPrivate: false }))
    const tokens = [await signUp(nginx, 'Ada'), await signUp(nginx, 'Ben')]
    const options = game === 'kings-corners' ? { maxDeals: 1 } : {}
    const { id, path, invite, join } = await seat(nginx, tokens, { game, options, practice: { seed: 'nginx' } })
    expect(invite.url).toBe(`${nginx.url}/m/${id}#${invite.code}`)

    const socket = new WebSocket(`${nginx.url}${path}/socket`, ['postcard.v1', `bearer.${tokens[0]}`])
    const frames = []
    socket.onmessage = ({ data }) => frames.push(data)
    await once(socket, 'open')

    let match = (await join()).body
    while (match.status === 'active') {
      const token = tokens[match.turn.seat]
      if (match.you.seat !== match.turn.seat) match = (await call(nginx, 'GET', `${path}?wait=60`, { token })).body
      const body = { moves: [match.you.legalMoves[0].notation], expectedVersion: match.version }
      const played = await call(nginx, 'POST', `${path}/moves`, { token, body })
      expect(played.status).toBe(200)
      match = played.body.match
    }
    expect(match.result.reason).toBe('played-out')
    await expect.poll(() => frames.at(-1)).toContain('match.finished')
  },
)

test('behind nginx, each client has sign-ups of its own, and cannot claim another’s', async () => {
  const nginx = await startNginx(await serve({ allowPrivate: false }))
  for (let count = 0; count < 30; count++) expect(await signUpFrom('127.0.0.2', nginx)).toBe(201)
  expect(await signUpFrom('127.0.0.2', nginx, { 'x-forwarded-for': '127.0.0.3' })).toBe(429)
  expect(await signUpFrom('127.0.0.3', nginx)).toBe(201)
})

test('a forged host, which a bare proxy_pass lets through, reaches no link but the forger’s own', async () => {
  const [nginx, channel] = [await startNginx(await serve(), ''), await startReceiver()]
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
