import { expect, test, vi } from 'vitest'
import { noUsage, PRICES } from '../../src/limits/prices.ts'
import { DAY, HOUR, MINUTE, SECOND } from '../../src/protocol/durations.ts'
import { dayOf } from '../../src/runtime/daily-counts.ts'
import { clientFor, codeOf, nobody, ok, signUp } from '../worker/support/api.ts'
import { watchCalls } from '../worker/support/faults.ts'
import { allEvents, create, FIXED_DEAL, seated } from '../worker/support/matches.ts'
import { alarmOf, objectOf, passTime, rows, stopTheClock, useSettings } from '../worker/support/objects.ts'
import { subscribed } from '../worker/support/push.ts'
import { newReceiver, typesOf } from '../worker/support/receiver.ts'
import { connect } from '../worker/support/sockets.ts'

stopTheClock()

const WORK_PER_DAY = 25_000
const LONG_MATCH = { game: 'kings-corners', bots: ['standard'], options: { target: 500, maxDeals: 200 } }
const NEW_MATCH = { ...FIXED_DEAL, bots: ['standard'] }

async function limited(settings = {}) {
  const ada = await signUp()
  await useSettings(ada.id, { RATE_LIMITS: 'on', ...settings })
  return ada
}

/** As if other isolates had reported this much. */
async function spend(player, usage = { work: WORK_PER_DAY }) {
  await objectOf(player.id).charge({ ...noUsage(dayOf(Date.now())), ...usage })
  // The Worker learns of it when it next checks the token.
  vi.setSystemTime(Date.now() + MINUTE)
  await ok(player.get('/v1/me'))
}

async function createMany(player, count, settings) {
  const ids = []
  while (ids.length < count) ids.push((await create(player, settings)).id)
  await passTime(10 * SECOND, ids)
  return ids
}

const storedMatch = async (id) => JSON.parse((await rows(id, 'SELECT json FROM state'))[0].json)
const autopilot = (player, id) => ok(player.patch(`/v1/matches/${id}/seat`, { autopilot: 'standard' }))
const canStart = async (player) => (await player.post('/v1/matches', NEW_MATCH)).status === 201

test.each([{ work: WORK_PER_DAY }, { reads: 20_000, writes: 3000, work: 9000 }])(
  'past its share (%o) an account can go on and defend itself, and starts nothing new until midnight',
  async (usage) => {
    const [ada, pest] = [await limited(), await signUp('Pest')]
    const [{ path }, alone, own] = [await seated(FIXED_DEAL, [ada]), await create(ada, NEW_MATCH), await create(ada)]
    const invitation = await create(pest, { ...FIXED_DEAL, players: [ada.id] })
    const open = await create(pest, { ...FIXED_DEAL, visibility: 'public' })
    const token = await ok(ada.post('/v1/me/tokens', { name: 'App', scope: 'play' }))
    await spend(ada, usage)

    const { body, headers } = await ada.post('/v1/matches', FIXED_DEAL)
    expect([body.code, Number(headers.get('retry-after'))]).toEqual(['rate-limited', (12 * HOUR - MINUTE) / SECOND])
    const refused = [
      ada.post(`${open.path}/join`),
      ada.get(open.path),
      ada.get('/v1/matches'),
      ada.post(`${alone.path}/moves`, 'end'),
      ada.post(`${path}/messages`, { text: 'Hi' }),
      ada.patch(`${path}/seat`, { autopilot: 'standard' }),
      ada.patch('/v1/me', { name: 'Eve' }),
    ]
    expect(await Promise.all(refused.map(codeOf))).toEqual(refused.map(() => 'rate-limited'))

    await ok(ada.get('/v1/me/matches'))
    for (const part of ['', '/events', '/positions']) await ok(ada.get(path + part))
    for (const route of ['preview', 'moves']) await ok(ada.post(`${path}/${route}`, 'end'))
    await ok(ada.patch(`${path}/seat`, { muted: true }))
    await ok(ada.post(`${path}/resign`))
    for (const left of [invitation, own]) await ok(ada.post(`${left.path}/leave`))
    await ok(ada.put(`/v1/me/blocks/${pest.id}`))
    await ok(ada.patch('/v1/me', { invitations: 'nobody' }))
    await ok(ada.delete(`/v1/me/tokens/${token.id}`))

    vi.setSystemTime(Date.now() + 12 * HOUR)
    expect(await canStart(ada)).toBe(true)
  },
)

test('past its share an account is still told of its turn, and its clock runs', async () => {
  const [ada, receiver] = [await limited(), newReceiver()]
  const { bo, id, path } = await seated({ ...FIXED_DEAL, clock: { turnSeconds: 3600, maxTimeouts: 1 } }, [ada])
  await passTime(MINUTE, [id])
  await ok(ada.post('/v1/webhooks', { url: receiver.url, events: ['turn.*'] }))
  await spend(ada)
  for (const player of [ada, bo]) await ok(player.post(`${path}/moves`, 'end'))
  await passTime(HOUR + MINUTE, [id, ada.id])
  expect(typesOf(await receiver.requests())).toEqual(['turn.started', 'turn.reminder', 'turn.expired'])
  expect((await ok(bo.get(path))).result).toMatchObject({ winners: [1], reason: 'timeout' })
})

test('on one machine there is no daily limit until one is set', async () => {
  const ada = await limited({ SERVING_SINCE: 1 })
  await spend(ada, { reads: 1e6, writes: 1e6, work: 1e6 })
  expect(await canStart(ada)).toBe(true)
  await useSettings(ada.id, { WORK_PER_DAY: 1000 })
  expect(await canStart(ada)).toBe(false)
})

test('what an account is charged is stored, and its tokens share it', async () => {
  const ada = await limited({ WRITES_PER_DAY: 100 })
  const { path } = await seated(FIXED_DEAL, [ada])
  const app = clientFor((await ok(ada.post('/v1/me/tokens', { name: 'App', scope: 'play' }))).token)
  await spend(ada, { writes: 70, work: 70 })
  let said = 0
  while ((await app.post(`${path}/messages`, { text: 'Hi' })).status === 201) said += 1
  expect(said).toBe(28)
  expect((await ada.post('/v1/matches', FIXED_DEAL)).body.detail).toContain('100 writes a day')
  const [{ json }] = await rows(ada.id, 'SELECT json FROM usage')
  expect(JSON.parse(json).work).toBeGreaterThan(20 * PRICES.message)
})

test('chat is paid for by its sender, however many devices its reader has', async () => {
  const ada = await limited({ WORK_PER_DAY: 500 })
  const { bo, id, path } = await seated(FIXED_DEAL, [ada])
  const phones = [await subscribed(ada), await subscribed(ada)]
  while ((await bo.post(`${path}/messages`, { text: 'Hi' })).status === 201) await passTime(10 * SECOND, [id, ada.id])
  expect((await phones[1].pushes()).length).toBeGreaterThan(20)
  expect([await canStart(bo), await canStart(ada)]).toEqual([false, true])
})

test('a webhook is paid for by its owner, and not by the opponent who set it off', async () => {
  const ada = await limited({ WORK_PER_DAY: 500 })
  const { bo, id, path } = await seated(FIXED_DEAL, [ada])
  for (let hooks = 0; hooks < 5; hooks++)
    await ok(bo.post('/v1/webhooks', { url: newReceiver().url, match: id, events: ['message.posted'] }))
  for (let said = 0; said < 14; said++) await ok(ada.post(`${path}/messages`, { text: 'Hi' }))
  await passTime(MINUTE, [id])
  expect([await canStart(bo), await canStart(ada)]).toEqual([false, true])
})

test.each(['a player', 'nobody'])(
  'autopilot that %s has looked at is paid for by its owner, stops at their share, and goes on at midnight',
  async (looker) => {
    const viewer = looker === 'nobody' ? nobody : await signUp('Viewer')
    const ada = await limited({ WORK_PER_DAY: 150 })
    const look = () => viewer.get(path, { 'cf-connecting-ip': '192.0.2.7' })
    const { id, path } = await create(ada, { ...LONG_MATCH, visibility: 'public' })
    await autopilot(ada, id)
    await ok(look())
    await passTime(HOUR, [id])
    const { moveCount, status } = await storedMatch(id)
    expect([status, await canStart(ada), await codeOf(look())]).toEqual(['active', false, 200])
    await passTime(11 * HOUR - 1, [id])
    expect((await storedMatch(id)).moveCount).toBe(moveCount)
    await passTime(SECOND, [id])
    expect((await storedMatch(id)).moveCount).toBeGreaterThan(moveCount)
  },
)

test('the turns that a short clock could end are paid for as its match is made', async () => {
  const ada = await limited({ WORK_PER_DAY: 1000 })
  await create(ada, { ...NEW_MATCH, clock: { turnSeconds: (2 * DAY) / SECOND, maxTimeouts: 100 } })
  expect(await canStart(ada)).toBe(true)
  await create(ada, { ...NEW_MATCH, clock: { turnSeconds: 1, maxTimeouts: 100 } })
  expect(await canStart(ada)).toBe(false)
})

test('a host has ten public matches that wait, even if they ask at once, and one that stops waiting makes room', async () => {
  const ada = await limited()
  const table = { ...FIXED_DEAL, visibility: 'public' }
  const answers = await Promise.all(Array.from({ length: 12 }, () => ada.post('/v1/matches', table)))
  expect(answers.filter(({ status }) => status === 201)).toHaveLength(10)
  const organised = { game: 'kings-corners', visibility: 'public', organise: true }
  expect((await ada.post('/v1/matches', organised)).body).toMatchObject({ code: 'limit-reached', limit: 10 })
  for (const other of [FIXED_DEAL, { ...table, bots: ['random'] }]) await create(ada, other)
  await ok(ada.post(`/v1/matches/${answers.find(({ status }) => status === 201).body.id}/cancel`))
  await create(ada, table)
  expect(await codeOf(ada.post('/v1/matches', table))).toBe('limit-reached')
})

test('a player gets twenty invitations a day from one sender, cancelled ones included', async () => {
  const [ada, bo, cy] = [await limited(), await signUp('Bo'), await signUp('Cy')]
  const inviting = ({ id }) => ({ ...FIXED_DEAL, players: [id] })
  for (let sent = 0; sent < 20; sent++) {
    const { id, path } = await create(ada, inviting(bo))
    await ok(ada.post(`${path}/cancel`))
    await passTime(10 * SECOND, [id])
  }
  expect((await ada.post('/v1/matches', inviting(bo))).body).toMatchObject({ code: 'limit-reached', limit: 20 })
  await create(ada, inviting(cy))
  await create(cy, inviting(bo))
  vi.setSystemTime(Date.now() + DAY)
  await create(ada, inviting(bo))
})

test('an account’s matches on autopilot take turns, and a bot that it is waiting for does not queue behind them', async () => {
  const ada = await limited()
  const ids = await createMany(ada, 12, LONG_MATCH)
  for (const id of ids) await autopilot(ada, id)
  const waits = (await Promise.all(ids.map(alarmOf))).map((at) => at - Date.now())
  expect(waits).toEqual([0, 0, 0, 0, 250, 500, 750, 1000, 1250, 1500, 1750, 2000])
  const { id, path } = await create(ada, { ...FIXED_DEAL, bots: ['expert'] })
  await ok(ada.post(`${path}/moves`, 'end'))
  expect(await alarmOf(id)).toBe(Date.now())
})

test('a storm of renames calls each match about once, and every one ends with the last name', async () => {
  const ada = await limited()
  const ids = await createMany(ada, 45, { ...FIXED_DEAL, bots: ['standard'] })
  for (const id of ids.slice(0, 5)) await ok(ada.post(`/v1/matches/${id}/resign`))
  await passTime(10 * SECOND, ids.slice(0, 5))
  const calls = watchCalls('MatchObject', 'syncProfile')
  await Promise.all(Array.from({ length: 30 }, (_, count) => ok(ada.patch('/v1/me', { name: `Ada ${count}` }))))
  await ok(ada.patch('/v1/me', { name: 'Ada Last' }))
  expect(calls.mock.calls.length).toBeLessThanOrEqual(30)
  await passTime(MINUTE, [ada.id])
  expect(calls.mock.calls.length).toBeLessThan(2 * ids.length)
  for (const id of ids) expect((await storedMatch(id)).seats[0].name).toBe('Ada Last')
})

test('a long backlog comes in pages, whole and in order with what happens meanwhile, and counts as many reads', async () => {
  const ada = await signUp()
  const { id, path } = await create(ada, { ...LONG_MATCH, options: { target: 500, maxDeals: 10 } })
  await autopilot(ada, id)
  await passTime(SECOND, [id])
  const { lastEvent } = await ok(ada.get(path))
  expect(lastEvent).toBeGreaterThan(600)
  await useSettings(id, { RATE_LIMITS: 'on', READS_PER_MINUTE: 6 })
  const socket = await connect(ada, `${path}/socket?after=0`)
  expect(socket.frames.length).toBeLessThan(lastEvent)
  await ok(ada.post(`${path}/messages`, { text: 'Meanwhile' }))
  expect(await codeOf(ada.get(`${path}/record`))).toBe('rate-limited')
  await useSettings(id, { READS_PER_MINUTE: 600 })
  // The longer the match, the longer its backlog takes to pay for.
  vi.setSystemTime(Date.now() + 10 * MINUTE)
  await socket.received(await allEvents(ada, path))
})
