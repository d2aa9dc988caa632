import { expect, test, vi } from 'vitest'
import { ROUTES } from '../../src/api/routes/all.ts'
import { DAY, HOUR, isoTime, MINUTE, SECOND } from '../../src/protocol/durations.ts'
import { codeOf, nobody, ok, request, signUp } from './support/api.ts'
import { watchCalls } from './support/faults.ts'
import { allEvents, create, FIXED_DEAL, seated } from './support/matches.ts'
import { evict, objectOf, passTime, stopTheClock } from './support/objects.ts'
import { changeMember, operator } from './support/operator.ts'

stopTheClock()

const say = (player, { path }, text) => ok(player.post(`${path}/messages`, { text }))
const reports = async (query = '') => ok(operator.get(`/v1/admin/reports?${query}`))

test('a report keeps that player’s last 20 messages, and nobody else’s, and a repeat makes no second one', async () => {
  const table = await seated()
  const { ada, bo, id, invite } = table
  for (let count = 1; count <= 22; count++) await say(bo, table, `Insult ${count}`)
  await say(ada, table, 'Stop')
  await ok(ada.put(`/v1/me/blocks/${bo.id}`))
  const report = (reason) => ada.post('/v1/reports', { player: bo.id, match: id, reason }, { 'idempotency-key': 'one' })
  const filed = await ok(report('<b>Rude</b>'))
  expect([await ok(report('<b>Rude</b>')), await codeOf(report('Other'))]).toEqual([filed, 'idempotency-key-reused'])
  const { items } = await reports()
  expect(items).toMatchObject([{ ...filed, reporter: ada.id, playerName: 'Bo', reason: '<b>Rude</b>', closed: false }])
  expect(items[0].messages.map(({ text }) => text)).toEqual(Array.from({ length: 20 }, (_, at) => `Insult ${at + 3}`))

  const cy = await signUp('Cy')
  expect(await codeOf(cy.post('/v1/reports', { player: bo.id, match: id, reason: invite }))).toBe('not-found')
  const open = await seated({ ...FIXED_DEAL, visibility: 'public' })
  await say(open.bo, open, 'Private words')
  const second = await ok(cy.post('/v1/reports', { player: open.bo.id, match: open.id, reason: 'Nosy' }))
  expect(await ok(operator.patch(`/v1/admin/reports/${second.id}`, { closed: true }))).toMatchObject({
    closed: true,
    messages: [],
  })
  const first = await reports('limit=1')
  expect([first.items[0].id, (await reports(`cursor=${first.next}`)).items[0].id]).toEqual([filed.id, second.id])
  expect((await ok(operator.get('/v1/admin/stats'))).openReports).toBe(1)
})

test('a player makes ten reports a day', async () => {
  const [ada, bo] = [await signUp(), await signUp('Bo')]
  const report = () => codeOf(ada.post('/v1/reports', { player: bo.id, reason: 'Rude' }))
  const codes = []
  for (let count = 0; count < 11; count++) codes.push(await report())
  vi.setSystemTime(Date.now() + DAY)
  expect([...codes, await report()]).toEqual([...Array(10).fill(201), 'rate-limited', 201])
})

test('a suspended account can read, resign and delete itself, and do nothing else', async () => {
  const { ada, id, path } = await seated()
  await changeMember(ada, { suspended: true })
  const allowed = ['resignMatch', 'deleteMe']
  for (const route of ROUTES.filter(({ access, id }) => /play|full/.test(access) && !allowed.includes(id))) {
    const answer = await request(route.method, route.path.replace(/\{\w+\}/g, id), { token: ada.token })
    expect(answer.body?.code === 'suspended', route.id).toBe(route.method !== 'GET')
  }
  const byMail = { player: ada.id, token: null, invite: null, inviteOrigin: null }
  expect((await objectOf(id).move(byMail, { moves: ['end'] }, null)).code).toBe('suspended')
  expect(await ok(ada.get('/v1/me'))).toMatchObject({ name: 'Ada', suspended: true })
  await ok(ada.post(`${path}/resign`))
  await ok(ada.get(`${path}/record`))
  await ok(ada.delete('/v1/me'))
})

test('its tables and invitations are cancelled, and its clocks run, whatever it had set up', async () => {
  const table = await seated({ ...FIXED_DEAL, clock: { turnSeconds: DAY / SECOND, maxTimeouts: 1 } })
  const { ada, bo, id, path } = table
  const waiting = [
    await create(ada, { game: 'royal-towers', visibility: 'public' }),
    await create(ada, { game: 'kings-corners', players: [bo.id] }),
    await create(ada, { game: 'kings-corners', players: [bo.id], organise: true }),
    await create(bo, { game: 'kings-corners', players: [ada.id] }),
  ]
  await ok(ada.patch('/v1/me', { awayUntil: isoTime(Date.now() + 9 * DAY) }))
  const ids = [ada.id, id, ...waiting.map((match) => match.id)]
  await passTime(MINUTE, ids)
  await ok(ada.patch(`${path}/seat`, { autopilot: 'standard' }))
  await changeMember(ada, { suspended: true })
  await passTime(DAY + HOUR, ids)
  for (const match of waiting)
    expect(await ok(bo.get(match.path))).toMatchObject({ status: 'cancelled', cancelReason: 'suspension' })
  expect((await ok(nobody.get('/v1/matches?game=royal-towers'))).items).toEqual([])
  expect((await ok(bo.get(path))).result).toMatchObject({ winners: [1], reason: 'timeout' })
  expect(await codeOf(bo.post('/v1/matches', { game: 'kings-corners', players: [ada.id] }))).toBe('not-invitable')
})

test.each(['lifted', 'deleted'])('others see none of its words, anywhere, and then it is %s', async (then) => {
  const [pest, bo] = [await signUp('Word-name'), await signUp('Bo')]
  const own = await seated({ game: 'kings-corners', title: 'Word-title', metadata: { note: 'Word-note' } }, [pest, bo])
  await say(pest, own, 'Word-chat')
  await ok(pest.post(`${own.path}/resign`))
  const declined = await create(bo, { game: 'kings-corners', players: [pest.id] })
  await say(pest, declined, 'Word-parting')
  await ok(pest.post(`${declined.path}/leave`))
  const wordsSeen = async () => {
    await passTime(MINUTE, [pest.id, own.id, declined.id])
    const seen = []
    for (const { path } of [own, declined]) seen.push(await ok(bo.get(path)), await allEvents(bo, path))
    for (const path of [`${own.path}/record`, '/v1/me/matches', '/v1/me/opponents', `/v1/players/${pest.id}`])
      seen.push((await bo.get(path)).body)
    return [...new Set(JSON.stringify(seen).match(/(?<=Word-)\w+/g))].sort()
  }
  const all = ['chat', 'name', 'note', 'parting', 'title']
  expect(await wordsSeen()).toEqual(all)
  await changeMember(pest, { suspended: true })
  expect(await wordsSeen()).toEqual([])
  await (then === 'lifted' ? changeMember(pest, { suspended: false }) : ok(pest.delete('/v1/me')))
  expect(await wordsSeen()).toEqual(then === 'lifted' ? all : [])
  expect((await ok(bo.get('/v1/me/matches'))).items.some(({ unread }) => unread)).toBe(then === 'lifted')
})

test('a suspension reaches many matches a few at a time, and goes on after a restart', async () => {
  const [ada, matches] = [await signUp(), []]
  while (matches.length < 45) matches.push(await create(ada, { ...FIXED_DEAL, visibility: 'public' }))
  await passTime(
    10 * SECOND,
    matches.map(({ id }) => id),
  )
  const calls = watchCalls('MatchObject', 'syncProfile')
  await changeMember(ada, { suspended: true })
  expect(calls).toHaveBeenCalledTimes(10)
  await evict(ada.id)
  await passTime(MINUTE, [ada.id])
  for (const { path } of matches) expect((await ok(nobody.get(path))).status).toBe('cancelled')
})
