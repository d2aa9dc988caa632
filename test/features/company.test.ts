import { expect, test } from 'vitest'
import { HOUR, MINUTE } from '../../src/protocol/durations.ts'
import { withoutIds } from '../support/without-ids.ts'
import { codeOf, eventually, nobody, ok, signUp } from '../worker/support/api.ts'
import { failCalls } from '../worker/support/faults.ts'
import { allEvents, create, FIXED_DEAL, seated, WINNING_TURN } from '../worker/support/matches.ts'
import { evict, passTime, stopTheClock } from '../worker/support/objects.ts'

stopTheClock()

const PUBLIC = { ...FIXED_DEAL, visibility: 'public' }
const idsOf = (items) => items.map(({ id }) => id)
const settle = (...tables) => passTime(MINUTE, idsOf(tables))

/** The lobby is shared by every test, so this gives only these matches, from all its pages. */
async function listed(tables, query = '') {
  const items = []
  for (let cursor = ''; cursor !== null; ) {
    const page = await ok(nobody.get(`/v1/matches?${query}${cursor && `&cursor=${encodeURIComponent(cursor)}`}`))
    items.push(...page.items)
    cursor = page.next
  }
  return items.filter(({ id }) => idsOf(tables).includes(id))
}

test('the lobby shows the summary of a public match with an open seat, and no other', async () => {
  const ada = await signUp()
  const others = [await create(ada), await create(ada, { ...PUBLIC, bots: ['random'] })]
  const open = await create(ada, PUBLIC)
  const { table: _table, invite: _invite, watch: _watch, you: _you, ...summary } = open.match
  await settle(...others)
  await eventually(async () => expect(await listed([open, ...others])).toEqual([summary]))
})

test('the lobby lists one game or all, each match once at any page size', async () => {
  const ada = await signUp()
  const three = (game) => Promise.all([1, 2, 3].map(() => create(ada, { game, visibility: 'public' })))
  const [corners, towers] = [await three('kings-corners'), await three('royal-towers')]
  const all = [...corners, ...towers]
  await settle(...all)
  for (const limit of [1, 2, 50]) {
    expect(idsOf(await listed(all, `limit=${limit}`)).sort()).toEqual(idsOf(all).sort())
    expect(idsOf(await listed(all, `limit=${limit}&game=royal-towers`)).sort()).toEqual(idsOf(towers).sort())
  }
  for (const query of ['game=snap', 'cursor=nonsense'])
    expect(await codeOf(nobody.get(`/v1/matches?${query}`)), query).toBe('invalid-request')
})

test('a match leaves the lobby when full, returns with a free seat, and leaves when cancelled', async () => {
  const [ada, bo] = [await signUp('Ada'), await signUp('Bo')]
  const table = await create(ada, { ...PUBLIC, autoStart: false })
  const listedAfter = async (player, action) => {
    await ok(player.post(`${table.path}/${action}`))
    await settle(table)
    return (await listed([table])).length
  }
  await settle(table)
  expect([await listedAfter(bo, 'join'), await listedAfter(bo, 'leave'), await listedAfter(ada, 'leave')]).toEqual([
    0, 1, 0,
  ])
})

test('a lobby that cannot be reached holds up no join, and catches up', async () => {
  const table = await create(await signUp(), PUBLIC)
  await settle(table)
  const mend = failCalls('LobbyObject', 'receive')
  await ok((await signUp('Bo')).post(`${table.path}/join`))
  await settle(table)
  expect(await listed([table])).toHaveLength(1)
  mend()
  await evict(table.id)
  await passTime(HOUR, [table.id])
  expect(await listed([table])).toEqual([])
})

test('a spectator sees the table but no hand, and can do nothing', async () => {
  const { path, match } = await seated(PUBLIC)
  const cy = await signUp('Cy')
  for (const spectator of [nobody, cy]) {
    expect(await ok(spectator.get(path))).toEqual({ ...match, you: null, invite: null, watch: null })
    expect(withoutIds(JSON.stringify(await allEvents(spectator, path)))).not.toMatch(/\b(7H|KS|3C|2D|9D|QC)\b/)
  }
  for (const [action, body] of [['moves', 'end'], ['preview', 'end'], ['messages', { text: 'Hi' }], ['resign']])
    expect(await codeOf(cy.post(`${path}/${action}`, body)), action).toBe('not-seated')
})

test('a message is an event whose text only the seats see, and leaves the version alone', async () => {
  const { ada, bo, path, match } = await seated(PUBLIC)
  const text = 'Good luck, <b>Ada</b>\nحظ سعيد 🂡'
  const { status, body } = await bo.post(`${path}/messages`, { text })
  expect([status, body.match.version, body.match.lastEvent]).toEqual([201, match.version, match.lastEvent + 1])
  expect(body.events).toMatchObject([{ type: 'message.posted', seat: 1, data: { text } }])
  expect((await allEvents(ada, path)).at(-1)).toEqual(body.events[0])
  const overheard = (await allEvents(nobody, path)).at(-1)
  expect(overheard).toMatchObject({ type: 'message.posted', data: { text: null } })
  expect(overheard.text).not.toContain('luck')
  expect(await codeOf(ada.post(`${path}/moves`, { moves: ['end'], expectedVersion: match.version }))).toBe(200)
})

test('seats can talk before the start and after the end', async () => {
  const { ada, bo, path } = await seated({ ...FIXED_DEAL, autoStart: false })
  expect(await codeOf(bo.post(`${path}/messages`, { text: 'Ready' }))).toBe(201)
  await ok(ada.post(`${path}/start`))
  await ok(ada.post(`${path}/moves`, WINNING_TURN))
  expect(await codeOf(bo.post(`${path}/messages`, { text: 'Well played' }))).toBe(201)
})

test('a message with a key is posted once, and the key is the seat’s own', async () => {
  const { ada, bo, id, path, match } = await seated()
  const say = (player, text) => player.post(`${path}/messages`, { text }, { 'idempotency-key': 'one' })
  const first = await say(ada, 'Hello')
  await evict(id)
  const again = await say(ada, 'Hello')
  expect([again.status, again.headers.get('idempotent-replayed'), again.body]).toEqual([201, 'true', first.body])
  expect(await codeOf(say(ada, 'Goodbye'))).toBe('idempotency-key-reused')
  expect((await ok(say(bo, 'Hello'))).match.lastEvent).toBe(match.lastEvent + 2)
})

test('a message has 1 to 1,000 code points, and no control character but the newline', async () => {
  const { ada, path } = await seated()
  expect(await codeOf(ada.post(`${path}/messages`, { text: '🂡'.repeat(1000) }))).toBe(201)
  for (const text of ['', 'a'.repeat(1001), 'ring\u0007', '\u001b[2J', 7])
    expect((await ada.post(`${path}/messages`, { text })).body.errors).toMatchObject([{ pointer: '/text' }])
})

test('a seat has 1,000 messages, and can still play when they are spent', async () => {
  const { ada, bo, path } = await seated()
  const say = (player) => player.post(`${path}/messages`, { text: 'Again' })
  for (let sent = 0; sent < 1000; sent += 20) await Promise.all(Array.from({ length: 20 }, () => ok(say(ada))))
  expect((await say(ada)).body).toMatchObject({ code: 'limit-reached', limit: 1000 })
  expect([await codeOf(say(bo)), await codeOf(ada.post(`${path}/moves`, 'end'))]).toEqual([201, 200])
}, 180_000)
