import { expect, onTestFinished, test, vi } from 'vitest'
import { LIMITS } from '../../src/protocol/limits.ts'
import { eventually, ok, signUp } from './support/api.ts'
import { FIXED_DEAL, seated } from './support/matches.ts'
import { evict, inside } from './support/objects.ts'
import { connect, listening } from './support/sockets.ts'

const inbox = async (player, query = '') => (await ok(player.get(`/v1/me/matches?${query}`))).items
const follow = (player, since = 0) => connect(player, `/v1/me/socket?since=${since}`)
const lastFrame = (socket, expected) => eventually(() => expect(socket.events().at(-1)).toMatchObject(expected))

/** A player whose inbox holds `count` copies of one match. It is their turn in every other one. */
async function playerWith(count) {
  const [ada, { match }] = [await signUp(), await seated()]
  const { table: _table, invite: _invite, watch: _watch, you: _you, ...summary } = match
  const recent = { through: 0, events: [], lateCall: null }
  await inside(ada.id, (_, player) => {
    for (let index = 0; index < count; index++) {
      const id = `m_${index}`
      const entry = { summary: { ...summary, id }, seat: 0, yourTurn: index % 2 === 0, lastMessage: null }
      player.receive({ match: id, revision: 1, entry, recent })
    }
  })
  return ada
}

test('the socket sends what `since` would give, and then each change, though the object has slept', async () => {
  const { ada, bo, id, path } = await seated()
  await eventually(async () => expect(await inbox(bo)).toMatchObject([{ status: 'active' }]))
  const [item] = await inbox(bo)
  const [fromStart, fromNow] = [await follow(bo), await follow(bo, item.change)]
  await fromStart.received([item])
  await evict(bo.id)
  await ok(ada.post(`${path}/moves`, 'end'))
  await lastFrame(fromNow, { id, needs: 'move' })
  expect(fromNow.events()).toEqual(await inbox(bo))
  await fromStart.received([item, ...(await inbox(bo))])
})

test('a match that the player leaves is announced as removed, then and on reconnecting', async () => {
  const { bo, id, path } = await seated({ ...FIXED_DEAL, autoStart: false })
  const socket = await follow(bo)
  await lastFrame(socket, { id })
  const { change } = socket.events().at(-1)
  await ok(bo.post(`${path}/leave`))
  await lastFrame(socket, { removed: true })
  await (await follow(bo, change)).received([{ id, change: change + 1, removed: true }])
})

test('a long backlog comes in parts, with nothing missed or repeated', async () => {
  const ada = await playerWith(230)
  const first = await follow(ada)
  await first.closed()
  expect([first.events().length, first.closeCode()]).toEqual([200, 4206])
  const second = await follow(ada, first.events().at(-1).change)
  await lastFrame(second, { change: 230 })
  const changes = [...first.events(), ...second.events()].map(({ change }) => change)
  expect(changes).toEqual(Array.from({ length: 230 }, (_, index) => index + 1))
  await listening(ada.id, 1)
})

test('one socket too many closes the oldest', async () => {
  const ada = await signUp()
  const sockets = []
  while (sockets.length <= LIMITS.inboxSockets) sockets.push(await follow(ada))
  await sockets[0].closed()
  expect(sockets.map((socket) => socket.closeCode()).filter(Boolean)).toEqual([4429])
})

test('revoking a token closes its sockets and no others, and deleting the account closes all', async () => {
  const ada = await signUp()
  const app = await ok(ada.post('/v1/me/tokens', { name: 'App', scope: 'read' }))
  const [own, apps] = [await follow(ada), await follow(app)]
  await evict(ada.id)
  await ok(ada.delete(`/v1/me/tokens/${app.id}`))
  await apps.closed()
  expect([own.closeCode(), apps.closeCode()]).toEqual([null, 4401])
  await ok(ada.delete('/v1/me'))
  await own.closed()
  expect(own.closeCode()).toBe(4401)
})

test('a token that the Worker still trusts gets no frame once the player has revoked it', async () => {
  const ada = await playerWith(1)
  const app = await ok(ada.post('/v1/me/tokens', { name: 'App', scope: 'read' }))
  await inbox({ get: (path) => ada.get(path, { authorization: `Bearer ${app.token}` }) })
  const who = { player: ada.id, token: app.id, scope: 'full', match: null }
  await inside(ada.id, (_, player) => player.tokens().revoke(who, app.id))
  const socket = await follow(app)
  await socket.closed()
  expect([socket.frames, socket.closeCode()]).toEqual([[], 4401])
})

test('with 200 open matches, half of them waiting for the player, the first page of 50 reads at most 150 rows', async () => {
  const ada = await playerWith(200)
  const sql = await inside(ada.id, ({ storage }) => Object.getPrototypeOf(storage.sql))
  const { exec } = sql
  let read = 0
  const statements = vi.spyOn(sql, 'exec').mockImplementation(function (...args) {
    const cursor = exec.apply(this, args)
    const found = cursor.toArray()
    if (args[0].includes('_matches')) read += cursor.rowsRead
    return { toArray: () => found }
  })
  onTestFinished(() => statements.mockRestore())
  for (const query of ['', 'since=0', 'since=120', 'turn=mine']) {
    read = 0
    expect(await inbox(ada, query)).not.toEqual([])
    expect(read, query).toBeGreaterThanOrEqual(50)
    expect(read, query).toBeLessThanOrEqual(150)
  }
})
