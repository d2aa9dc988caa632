import { once } from 'node:events'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { runtimeOf } from '../../scripts/bench/processes.ts'
import { call, signUp } from './support/api.ts'
import { startReceiver } from './support/receiver.ts'
import { filesIn, serve } from './support/server.ts'

const PATIENTLY = { timeout: 30_000, interval: 200 }

async function pair(server, clock = {}) {
  const tokens = [await signUp(server, 'Ada'), await signUp(server, 'Ben')]
  const body = { game: 'kings-corners', practice: { firstSeat: 0 }, clock }
  const { id, invite } = (await call(server, 'POST', '/v1/matches', { token: tokens[0], body })).body
  const path = `/v1/matches/${id}`
  await call(server, 'POST', `${path}/join`, { token: tokens[1], body: { invite: invite.code } })
  return { id, path, tokens }
}

function removeFiles({ data }, pattern) {
  for (const name of filesIn(data).filter((file) => pattern.test(file))) rmSync(join(data, name))
}

const inboxOf = async (server, token) => (await call(server, 'GET', '/v1/me/matches', { token })).body.items
const limitedTo = (files) => ['sh', '-c', `ulimit -n ${files}; exec "$0" dist/cli.js serve "$@"`, process.execPath]

test('lost alarms are set again at start, and a lost match leaves the inbox, with no request to either', async () => {
  const first = await serve()
  const [lost, quiet] = [await pair(first), await pair(first, { turnSeconds: 3, maxTimeouts: 100 })]
  const receiver = await startReceiver()
  const webhook = { url: receiver.url, match: quiet.id, events: ['turn.*'] }
  await call(first, 'POST', '/v1/webhooks', { token: quiet.tokens[0], body: webhook })
  await expect.poll(() => inboxOf(first, lost.tokens[0]), PATIENTLY).toMatchObject([{ status: 'active' }])
  await first.kill('SIGTERM')
  removeFiles(
    first,
    new RegExp(`^objects/MatchObject.*/(metadata|${Buffer.from(lost.id.slice(2), 'base64url').toString('hex')})`),
  )
  receiver.requests.length = 0

  const second = await serve({ data: first.data })
  await expect.poll(() => receiver.requests.length, PATIENTLY).toBeGreaterThan(0)
  await expect.poll(() => inboxOf(second, lost.tokens[0]), PATIENTLY).toEqual([])
  expect(second.output.stderr).toContain('Files are missing')
  await second.kill('SIGTERM')
  expect((await (await serve({ data: first.data })).kill('SIGTERM')).stderr).toBe('')
})

test('when the runtime fails, it is started again on the same port, with its data', async () => {
  const server = await serve()
  const { path, tokens } = await pair(server)
  process.kill(runtimeOf(server.child.pid), 'SIGUSR2')
  await expect.poll(() => server.output.stderr, PATIENTLY).toContain('Starting it again')
  await expect.poll(async () => (await call(server, 'GET', path, { token: tokens[0] })).status, PATIENTLY).toBe(200)
})

test('with few files to open, a caller who wakes too many matches is told to wait, and others are served', async () => {
  const first = await serve()
  const [token, other] = [await signUp(first, 'Ada'), await pair(first)]
  const paths = []
  while (paths.length < 90) {
    const { body } = await call(first, 'POST', '/v1/matches', { token, body: { game: 'kings-corners' } })
    paths.push(`/v1/matches/${body.id}`)
  }
  // Long enough for each match's last alarm.
  await sleep(6000)
  await first.kill('SIGTERM')

  const server = await serve({ data: first.data, command: limitedTo(256) })
  const statuses = []
  for (const path of paths) statuses.push((await call(server, 'GET', path, { token })).status)
  expect([...new Set(statuses)]).toEqual([200, 503])
  expect((await call(server, 'GET', other.path, { token: other.tokens[0] })).status).toBe(200)
  expect(server.output.stderr).toBe('')
})

test('a socket’s close is clean whichever side begins it, while its match stays awake', async () => {
  const server = await serve()
  const { path, tokens } = await pair(server)
  const made = await call(server, 'POST', '/v1/me/tokens', { token: tokens[0], body: { name: 'App', scope: 'read' } })
  // With no backlog, since Node calls a close unclean if it comes while frames are still being inflated.
  const { lastEvent } = (await call(server, 'GET', path, { token: tokens[0] })).body
  const open = async (token) => {
    const socket = new WebSocket(`${server.url.replace('http', 'ws')}${path}/socket?after=${lastEvent}`, [
      'postcard.v1',
      `bearer.${token}`,
    ])
    const closes = []
    socket.addEventListener('close', ({ code, wasClean }) => closes.push({ code, wasClean }))
    await once(socket, 'open')
    return { socket, closes }
  }
  const [own, revoked] = [await open(tokens[0]), await open(made.body.token)]
  own.socket.close(1000)
  await call(server, 'DELETE', `/v1/me/tokens/${made.body.id}`, { token: tokens[0] })
  const closesWhileAwake = async () => {
    await call(server, 'GET', path, { token: tokens[1] })
    return [...own.closes, ...revoked.closes]
  }
  await expect.poll(closesWhileAwake, PATIENTLY).toEqual([
    { code: 1000, wasClean: true },
    { code: 4401, wasClean: true },
  ])
})
