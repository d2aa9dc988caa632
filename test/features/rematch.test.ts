import { expect, test } from 'vitest'
import { DAY, HOUR, MINUTE } from '../../src/protocol/durations.ts'
import { codeOf, ok, signUp } from '../worker/support/api.ts'
import { failCalls } from '../worker/support/faults.ts'
import { allEvents, seated } from '../worker/support/matches.ts'
import { evict, passTime, stopTheClock } from '../worker/support/objects.ts'
import { newReceiver, typesOf } from '../worker/support/receiver.ts'

stopTheClock()

const SETTINGS = { game: 'kings-corners', title: 'Sundays', options: { handSize: 5 }, clock: { turnSeconds: 7200 } }

async function finished(more = {}) {
  const table = await seated({ ...SETTINGS, ...more })
  const { id, path, players } = table
  for (const player of more.bots ? players : players.slice(1)) await ok(player.post(`${path}/resign`))
  return {
    ...table,
    rematch: (player, body) => ok(player.post(`${path}/rematch`, body)),
    offers: async () => (await allEvents(table.ada, path)).filter(({ type }) => type === 'rematch.offered'),
    settle: (...others) => passTime(MINUTE, [id, ...others]),
  }
}

const pathOf = ({ id }) => `/v1/matches/${id}`
const unfinished = async (player) => (await ok(player.get('/v1/me/matches?status=waiting,active'))).items

test('a rematch has the same settings and seats, a new shuffle, and its first caller as host', async () => {
  const { ada, bo, path, match, rematch, offers } = await finished({ seats: 3, bots: ['random'] })
  const next = await rematch(bo)
  const { game, title, options, clock, visibility, autoStart } = match
  expect(next).toMatchObject({ game, title, options, clock, visibility, autoStart, status: 'waiting', rematch: null })
  expect(next).toMatchObject({ host: 1, you: { seat: 1 } })
  expect(next.seats).toMatchObject([
    { kind: 'reserved', player: ada.id, name: 'Ada', out: null },
    { kind: 'player', player: bo.id, out: null },
    { kind: 'bot', bot: 'random' },
  ])
  expect(next.fairness.commitment).not.toBe(match.fairness.commitment)
  expect((await ok(ada.get(path))).rematch).toBe(next.id)
  expect(await offers()).toMatchObject([{ seat: 1, data: { match: next.id } }])
})

test('a reserved seat shows in its player’s inbox, and their webhook hears of the offer', async () => {
  const { ada, bo, id, rematch, settle } = await finished()
  const receiver = newReceiver()
  await settle()
  await ok(bo.post('/v1/webhooks', { url: receiver.url, match: id }))
  const next = await rematch(ada)
  await settle(next.id)
  expect(await unfinished(bo)).toMatchObject([{ id: next.id, seat: 1, seats: [{}, { kind: 'reserved' }] }])
  expect(typesOf(await receiver.requests())).toEqual(['rematch.offered'])
  expect((await ok(bo.get(pathOf(next)))).status).toBe('waiting')
})

test('the others accept by the same call or by join, with entropy, and the last starts the match', async () => {
  const { ada, bo, cy, rematch } = await finished({ seats: 3 })
  const next = await rematch(ada)
  expect(await ok(cy.post(`${pathOf(next)}/join`, { entropy: 'c' }))).toMatchObject({
    status: 'waiting',
    you: { seat: 2 },
  })
  expect(await rematch(bo, { entropy: 'b' })).toMatchObject({
    id: next.id,
    status: 'active',
    you: { seat: 1 },
    fairness: { entropy: ['', 'b', 'c'] },
  })
})

test('the call can be repeated, before the start and after it', async () => {
  const { ada, bo, rematch, offers } = await finished()
  const next = await rematch(ada)
  expect(await rematch(ada)).toEqual(next)
  const started = await rematch(bo)
  expect(await rematch(bo)).toEqual(started)
  expect(await offers()).toHaveLength(1)
})

test('the first caller’s entropy is refused, since no commitment has been shown, and nothing is made', async () => {
  const { ada, path, offers } = await finished()
  const { status, body } = await ada.post(`${path}/rematch`, { entropy: 'early' })
  expect([status, body.code]).toEqual([422, 'invalid-request'])
  expect([(await ok(ada.get(path))).rematch, await offers()]).toEqual([null, []])
})

test('the new host alone starts a rematch that does not start itself', async () => {
  const { ada, bo, path } = await seated({ ...SETTINGS, autoStart: false })
  await ok(ada.post(`${path}/start`))
  await ok(ada.post(`${path}/resign`))
  const next = await ok(bo.post(`${path}/rematch`))
  expect(await codeOf(bo.post(`${pathOf(next)}/start`))).toBe('match-not-full')
  await ok(ada.post(`${path}/rematch`))
  expect(await codeOf(ada.post(`${pathOf(next)}/start`))).toBe('not-host')
  expect((await ok(bo.post(`${pathOf(next)}/start`))).status).toBe('active')
})

test('declining a reserved seat cancels the rematch', async () => {
  const { ada, bo, cy, rematch, settle } = await finished({ seats: 3 })
  const next = await rematch(ada)
  expect(await codeOf(bo.post(`${pathOf(next)}/leave`))).toBe(204)
  await settle(next.id)
  expect((await ok(ada.get(pathOf(next)))).status).toBe('cancelled')
  for (const player of [ada, bo, cy]) expect(await unfinished(player)).toEqual([])
})

test('a rematch that nobody accepts is cancelled after 30 days', async () => {
  const { ada, bo, rematch } = await finished()
  const next = await rematch(ada)
  await passTime(30 * DAY + MINUTE, [next.id])
  expect([(await ok(ada.get(pathOf(next)))).status, await unfinished(bo)]).toEqual(['cancelled', []])
})

test('a stranger can neither ask for a rematch nor take a reserved seat', async () => {
  const { ada, path, rematch } = await finished({ visibility: 'public' })
  const stranger = await signUp('Cy')
  expect(await codeOf(stranger.post(`${path}/rematch`))).toBe('not-seated')
  const next = await rematch(ada)
  expect(await codeOf(stranger.post(`${pathOf(next)}/join`, { invite: next.invite.code }))).toBe('match-full')
})

test('a rematch has to wait until the match is over', async () => {
  const { ada, path } = await seated()
  expect(await codeOf(ada.post(`${path}/rematch`))).toBe('match-not-over')
})

test('a rematch against a bot starts at once', async () => {
  const { ada, rematch } = await finished({ bots: ['standard'] })
  expect((await rematch(ada)).status).toBe('active')
})

test('simultaneous calls make one match, with everyone in it', async () => {
  const { ada, bo, rematch, offers, settle } = await finished()
  const answers = await Promise.all([ada, bo, ada, bo].map((player) => rematch(player)))
  const [{ id }] = answers
  expect(answers.map((answer) => [answer.id, answer.you.seat])).toEqual([0, 1, 0, 1].map((seat) => [id, seat]))
  await settle(id)
  for (const player of [ada, bo]) expect(await unfinished(player)).toMatchObject([{ id, status: 'active' }])
  expect(await offers()).toHaveLength(1)
})

test('a rematch that is cut off halfway is completed by the alarm', async () => {
  const { ada, bo, id, path, offers, settle } = await finished()
  const mend = failCalls('MatchObject', 'create')
  expect(await codeOf(ada.post(`${path}/rematch`))).toBe('unavailable')
  await settle()
  mend()
  await evict(id)
  await passTime(HOUR, [id])
  const { rematch } = await ok(ada.get(path))
  await settle(rematch)
  for (const player of [ada, bo]) expect(await unfinished(player)).toMatchObject([{ id: rematch, host: 0 }])
  expect(await offers()).toMatchObject([{ data: { match: rematch } }])
})

test('a rematch that is cut off halfway is completed by the next call, with the first caller as host', async () => {
  const { ada, bo, path, rematch, offers } = await finished()
  const mend = failCalls('MatchObject', 'create')
  expect(await codeOf(bo.post(`${path}/rematch`))).toBe('unavailable')
  mend()
  expect(await rematch(ada)).toMatchObject({ status: 'active', host: 1, you: { seat: 0 } })
  expect(await offers()).toHaveLength(1)
})

test('a reserved seat reaches an inbox that could not be told at first', async () => {
  const { ada, bo, rematch, settle } = await finished()
  await settle()
  const mend = failCalls('PlayerObject', 'receive')
  const next = await rematch(ada)
  await settle(next.id)
  expect(await unfinished(bo)).toEqual([])
  mend()
  await passTime(HOUR, [next.id])
  expect(await unfinished(bo)).toMatchObject([{ id: next.id, seat: 1 }])
})
