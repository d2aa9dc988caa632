import { expect, test } from 'vitest'
import { DAY, HOUR, MINUTE } from '../../src/protocol/durations.ts'
import { codeOf, eventually, ok, signUp } from '../worker/support/api.ts'
import { failCalls, watchCalls } from '../worker/support/faults.ts'
import { create, FIXED_DEAL, seated, WINNING_TURN } from '../worker/support/matches.ts'
import { evict, objectOf, passTime, stopTheClock } from '../worker/support/objects.ts'
import { listening } from '../worker/support/sockets.ts'

stopTheClock()

const inbox = async (player, query = '') => (await ok(player.get(`/v1/me/matches?${query}`))).items
const idsOf = (items) => items.map(({ id }) => id)
const settle = (...tables) => passTime(MINUTE, idsOf(tables))

async function allPages(player, query) {
  const items = []
  for (let cursor = ''; cursor !== null; ) {
    const page = await ok(player.get(`/v1/me/matches?${query}${cursor && `&cursor=${encodeURIComponent(cursor)}`}`))
    items.push(...page.items)
    cursor = page.next
  }
  return items
}

/** Ada has a match of every kind, made in an order that is not their urgency. */
async function busyPlayer() {
  const players = [await signUp('Ada'), await signUp('Bo')]
  const [ada] = players
  const timed = (turnSeconds) => seated({ ...FIXED_DEAL, clock: { turnSeconds } }, players)
  const [theirs, untimed, later] = [await timed(1800), await timed(null), await timed(7200)]
  const [soon, finished, waiting] = [await timed(3600), await timed(600), await create(ada)]
  await ok(ada.post(`${theirs.path}/moves`, 'end'))
  await ok(ada.post(`${finished.path}/moves`, WINNING_TURN))
  await settle(theirs, untimed, later, soon, finished, waiting)
  return { ada, theirs, untimed, later, soon, finished, waiting }
}

test('an item is the summary, with the player’s seat and no cards', async () => {
  const { ada, bo, match } = await seated()
  const { table: _table, invite: _invite, watch: _watch, you: _you, ...summary } = match
  const item = { ...summary, change: expect.any(Number), lastMessage: null, unread: false }
  await eventually(async () => expect(await inbox(ada)).toEqual([{ ...item, seat: 0, yourTurn: true, needs: 'move' }]))
  await eventually(async () => expect(await inbox(bo)).toEqual([{ ...item, seat: 1, yourTurn: false, needs: null }]))
})

test('own turns come first, nearest deadline first, at any page size', async () => {
  const { ada, soon, later, untimed } = await busyPlayer()
  const all = await inbox(ada)
  expect(all).toHaveLength(6)
  expect(idsOf(all.slice(0, 3))).toEqual(idsOf([soon, later, untimed]))
  for (const limit of [1, 2, 4]) expect(await allPages(ada, `limit=${limit}`)).toEqual(all)
})

test('the inbox is filtered by turn and by status, and refuses what it cannot read', async () => {
  const { ada, soon, later, untimed, finished, waiting } = await busyPlayer()
  expect(idsOf(await inbox(ada, 'turn=mine'))).toEqual(idsOf([soon, later, untimed]))
  expect(idsOf(await inbox(ada, 'status=finished,waiting')).sort()).toEqual(idsOf([finished, waiting]).sort())
  expect(await inbox(ada, 'status=finished&turn=mine')).toEqual([])
  for (const query of ['status=active,asleep', 'turn=yours', 'since=-1', 'wait=61', 'cursor=nonsense'])
    expect(await codeOf(ada.get(`/v1/me/matches?${query}`)), query).toBe('invalid-request')
})

test('`since` gives only what has changed, oldest change first', async () => {
  const { ada, soon, untimed } = await busyPlayer()
  const changes = (await allPages(ada, 'since=0&limit=4')).map(({ change }) => change)
  expect(changes).toEqual([...new Set(changes)].sort((a, b) => a - b))
  expect(changes).toHaveLength(6)
  expect(await inbox(ada, `since=${changes.at(-1)}`)).toEqual([])
  for (const table of [untimed, soon]) {
    await ok(ada.post(`${table.path}/moves`, 'end'))
    await settle(table)
  }
  expect(idsOf(await inbox(ada, `since=${changes.at(-1)}`))).toEqual(idsOf([untimed, soon]))
})

test('a move inside a turn changes no inbox', async () => {
  const table = await seated()
  await settle(table)
  const before = await inbox(table.bo)
  await ok(table.ada.post(`${table.path}/moves`, 'play 7H N'))
  await settle(table)
  expect(await inbox(table.bo, `since=${before[0].change}`)).toEqual([])
})

test('`lastMessage` is the newest message from someone else', async () => {
  const table = await seated()
  const say = async (player) => (await ok(player.post(`${table.path}/messages`, { text: 'Hello' }))).events[0].seq
  const [fromAda, , fromBo] = [await say(table.ada), await say(table.bo), await say(table.bo)]
  await settle(table)
  expect([(await inbox(table.ada))[0].lastMessage, (await inbox(table.bo))[0].lastMessage]).toEqual([fromBo, fromAda])
})

test('a match leaves the inbox of who leaves it, and returns with them', async () => {
  const table = await seated({ ...FIXED_DEAL, autoStart: false })
  const { bo, id, path, invite } = table
  await settle(table)
  await ok(bo.post(`${path}/leave`))
  await settle(table)
  expect(await inbox(bo)).toEqual([])
  await ok(bo.post(`${path}/join`, { invite }))
  await settle(table)
  expect(idsOf(await inbox(bo))).toEqual([id])
})

test('a wait for a turn outlasts other news and a sleeping object', async () => {
  const table = await seated()
  const { ada, bo, id, path } = table
  const waiting = inbox(bo, 'turn=mine&wait=30')
  await ok(ada.post(`${path}/messages`, { text: 'Thinking' }))
  await settle(table)
  await listening(bo.id, 1)
  await evict(bo.id)
  await ok(ada.post(`${path}/moves`, 'end'))
  expect(await waiting).toMatchObject([{ id, yourTurn: true }])
  await listening(bo.id, 0)
})

test('one wait with `since` follows any match, and answers an empty list when its time is up', async () => {
  const { ada, later } = await busyPlayer()
  const since = Math.max(...(await inbox(ada)).map(({ change }) => change))
  expect(await inbox(ada, `since=${since}&wait=1`)).toEqual([])
  await listening(ada.id, 0)
  const waiting = inbox(ada, `since=${since}&wait=30`)
  await listening(ada.id, 1)
  await ok(later.bo.post(`${later.path}/resign`))
  expect(await waiting).toMatchObject([{ id: later.id, status: 'finished' }])
})

test('the inbox catches up after a day in which it could not be reached', async () => {
  const table = await seated()
  const { ada, bo, id, path } = table
  await settle(table)
  const mend = failCalls('PlayerObject', 'receive')
  await ok(ada.post(`${path}/moves`, 'end'))
  await passTime(DAY, [id])
  expect(await inbox(bo, 'turn=mine')).toEqual([])
  mend()
  await evict(id)
  await passTime(6 * HOUR, [id])
  expect([idsOf(await inbox(bo, 'turn=mine')), await inbox(ada, 'turn=mine')]).toEqual([[id], []])
})

test('updates that repeat or come out of order change nothing', async () => {
  const [ada, bo] = [await signUp('Ada'), await signUp('Bo')]
  const receive = watchCalls('PlayerObject', 'receive')
  const played = await seated(FIXED_DEAL, [ada, bo])
  const left = await seated({ ...FIXED_DEAL, autoStart: false }, [ada, bo])
  await settle(played, left)
  await ok(bo.post(`${left.path}/leave`))
  for (const [player, moves] of [
    [ada, 'end'],
    [bo, 'end'],
  ]) {
    await ok(player.post(`${played.path}/moves`, moves))
    await settle(played, left)
  }
  const before = await inbox(bo)
  expect(before).toMatchObject([{ id: played.id, yourTurn: false, turn: { number: 3 } }])
  const { calls, contexts } = receive.mock
  const updates = calls.filter((_, index) => String(contexts[index].ctx.id) === String(objectOf(bo.id).id))
  expect(updates.length).toBeGreaterThanOrEqual(5)
  for (const update of [...updates.toReversed(), ...updates]) {
    await objectOf(bo.id).receive(...update)
    expect(await inbox(bo)).toEqual(before)
  }
})

test('with 500 matches each waiting turn is listed once, and one more must wait for an end', async () => {
  const ada = await signUp()
  const settings = { ...FIXED_DEAL, bots: ['random'] }
  const tables = []
  while (tables.length < 500)
    tables.push(...(await Promise.all(Array.from({ length: 20 }, () => create(ada, settings)))))
  const refusal = { code: 'limit-reached', limit: 500 }
  expect((await ada.post('/v1/matches', settings)).body).toMatchObject(refusal)
  const { path, invite } = await create(await signUp('Bo'))
  expect((await ada.post(`${path}/join`, { invite })).body).toMatchObject(refusal)
  await eventually(async () => expect(await inbox(ada, 'since=499&limit=1')).toHaveLength(1))
  await eventually(async () =>
    expect(idsOf(await allPages(ada, 'turn=mine&limit=200')).sort()).toEqual(idsOf(tables).sort()),
  )
  await ok(ada.post(`${tables[0].path}/resign`))
  await settle(tables[0])
  expect(await codeOf(ada.post(`${path}/join`, { invite }))).toBe(200)
}, 180_000)
