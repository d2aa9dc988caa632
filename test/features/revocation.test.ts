import { expect, test, vi } from 'vitest'
import { HOUR, SECOND } from '../../src/protocol/durations.ts'
import { clientFor, codeOf, ok } from '../worker/support/api.ts'
import { watchCalls } from '../worker/support/faults.ts'
import { FIXED_DEAL, seated } from '../worker/support/matches.ts'
import { inside, START, stopTheClock } from '../worker/support/objects.ts'
import { newReceiver } from '../worker/support/receiver.ts'
import { listening } from '../worker/support/sockets.ts'

stopTheClock()

/** Bo has a second token, which this Worker has just checked. Ada is to move. */
async function withToken(scope) {
  const table = await seated()
  const { id, token } = await ok(table.bo.post('/v1/me/tokens', { name: 'App', scope }))
  const app = clientFor(token)
  await ok(app.get(table.path))
  const who = { player: table.bo.id, token: id, scope, match: null }
  /** As by a request to another machine, of which this Worker hears nothing. */
  async function revokeElsewhere() {
    expect(await inside(who.player, (_, player) => player.tokens().revoke(who, id))).toMatchObject({ ok: true })
  }
  return { ...table, app, revokeElsewhere, revokeHere: () => ok(table.bo.delete(`/v1/me/tokens/${id}`)) }
}

test.each([
  ['30 seconds later', 30 * SECOND],
  ['once the clock has stepped back', -HOUR],
])('a token that was revoked on another machine sees no hand %s', async (_, step) => {
  const { app, path, revokeElsewhere } = await withToken('play')
  await revokeElsewhere()
  expect(await codeOf(app.get(path)), 'the Worker still trusts it').toBe(200)
  vi.setSystemTime(START + step)
  expect(await codeOf(app.get(path))).toBe('unauthenticated')
})

test('a token that was revoked on another machine can at once do nothing to its account', async () => {
  const { app, ada, bo, path, revokeElsewhere } = await withToken('full')
  await revokeElsewhere()
  const attempts = {
    read: () => app.get('/v1/me'),
    inbox: () => app.get('/v1/me/matches'),
    rename: () => app.patch('/v1/me', { name: 'Eve' }),
    token: () => app.post('/v1/me/tokens', { name: 'Back', scope: 'full' }),
    code: () => app.post('/v1/me/sign-in-codes'),
    webhook: () => app.post('/v1/webhooks', { url: newReceiver().url }),
    match: () => app.post('/v1/matches', FIXED_DEAL),
    block: () => app.put(`/v1/me/blocks/${ada.id}`),
    delete: () => app.delete('/v1/me'),
  }
  for (const [name, attempt] of Object.entries(attempts)) {
    expect(await codeOf(app.get(path)), 'the Worker still trusts it').toBe(200)
    expect(await codeOf(attempt()), name).toBe('unauthenticated')
  }
  expect((await ok(bo.get('/v1/me'))).name).toBe('Bo')
})

test.each([
  ['the match', ({ path }) => `${path}?wait=20`],
  ['its events', ({ path, match }) => `${path}/events?cursor=${match.lastEvent}&wait=20`],
])('a wait on %s whose token is revoked meanwhile is refused, and shown nothing', async (_, routeOf) => {
  const table = await withToken('play')
  const waiting = table.app.get(routeOf(table))
  await listening(table.id, 1)
  await table.revokeHere()
  await ok(table.ada.post(`${table.path}/moves`, 'end'))
  expect(await codeOf(waiting)).toBe('unauthenticated')
})

test('a webhook that reaches its match after its token was revoked is refused', async () => {
  const { app, ada, bo, id, path, revokeHere } = await withToken('play')
  const receiver = newReceiver()
  const addWebhook = watchCalls('MatchObject', 'addWebhook')
  addWebhook.mockImplementationOnce(async function (target) {
    await revokeHere()
    return addWebhook.call(this, target)
  })
  expect(await codeOf(app.post('/v1/webhooks', { url: receiver.url, match: id }))).toBe('unauthenticated')
  await ok(ada.post(`${path}/moves`, 'end'))
  expect([(await ok(bo.get('/v1/webhooks'))).items, await receiver.requests()]).toEqual([[], []])
})
