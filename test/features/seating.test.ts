import { expect, test } from 'vitest'
import { commitmentOf } from '../../src/cards/shuffle.ts'
import { codeOf, nobody, ORIGIN, ok, signUp } from '../worker/support/api.ts'
import { allEvents, create, FIXED_DEAL, seated } from '../worker/support/matches.ts'

const game = 'kings-corners'

test('a new match has its defaults filled in, a commitment and an invite', async () => {
  const ada = await signUp()
  const { status, headers, body } = await ada.post('/v1/matches', { game })
  expect([status, headers.get('location')]).toEqual([201, `/v1/matches/${body.id}`])
  expect(body).toMatchObject({
    status: 'waiting',
    visibility: 'private',
    options: { scoring: 'points', target: 25, maxDeals: 50, handSize: 7 },
    clock: { turnSeconds: 259200, maxTimeouts: 3, vacationSeconds: 1209600 },
    seats: [{ kind: 'player', player: ada.id }, { kind: 'open' }],
    fairness: { commitment: expect.stringMatching(/^[0-9a-f]{64}$/), entropy: null, seed: null },
    table: null,
    turn: null,
    invite: { url: `${ORIGIN}/m/${body.id}#${body.invite.code}` },
  })
})

test.each([
  [{ game: 'snap' }, '/game'],
  [{ game, seats: 7 }, '/seats'],
  [{ game: 'royal-towers', seats: 3 }, '/seats'],
  [{ game, seats: 2, bots: ['random', 'random'] }, '/bots'],
  [{ game, options: { targt: 5 } }, '/options/targt'],
  [{ game, seats: 6, options: { handSize: 9 } }, '/options/handSize'],
  [{ game, clock: { turnSeconds: 0 } }, '/clock/turnSeconds'],
  [{ game, entropy: 'early' }, '/entropy'],
  [{ game, practice: { firstSeat: 2 } }, '/practice/firstSeat'],
  [{ game, practice: { deck: ['7H', 'seven of hearts'] } }, '/practice/deck/1'],
])('creating %j is refused at %s', async (body, pointer) => {
  const ada = await signUp()
  expect((await ada.post('/v1/matches', body)).body.errors[0].pointer).toBe(pointer)
})

test('twenty creations with one key make one match, and another body cannot reuse the key', async () => {
  const [ada, bo] = [await signUp(), await signUp('Bo')]
  const key = { 'idempotency-key': 'first' }
  const answers = await Promise.all(Array.from({ length: 20 }, () => ada.post('/v1/matches', { game }, key)))
  expect(new Set(answers.map(({ status, body }) => `${status} ${body.id}`)).size).toBe(1)
  expect(answers.filter(({ headers }) => headers.get('idempotent-replayed') === 'true')).toHaveLength(19)
  expect((await ok(ada.post('/v1/matches', { seats: 2, game }, { 'idempotency-key': '"first"' }))).id).toBe(
    answers[0].body.id,
  )
  expect(await codeOf(ada.post('/v1/matches', { game, seats: 3 }, key))).toBe('idempotency-key-reused')
  expect((await ok(bo.post('/v1/matches', { game }, key))).id).not.toBe(answers[0].body.id)
})

test('a private match looks like no match at all without a seat or the invite', async () => {
  const [ada, bo] = [await signUp(), await signUp('Bo')]
  const { path, invite } = await create(ada)
  const unknown = (await bo.get(`/v1/matches/m_${'A'.repeat(43)}`)).body
  expect((await bo.get(path)).body).toEqual(unknown)
  expect((await bo.post(`${path}/join`, { invite: 'wrong' })).body).toEqual(unknown)
  expect(await ok(nobody.get(`${path}?invite=${invite}`))).toMatchObject({ you: null, invite: null })
})

test('the last join starts the match, joining twice takes one seat, and latecomers are told why not', async () => {
  const [ada, bo, cy, di] = await Promise.all(['Ada', 'Bo', 'Cy', 'Di'].map(signUp))
  const { path, invite } = await create(ada, { game, seats: 3 })
  const joined = await ok(bo.post(`${path}/join`, { invite, entropy: 'x9' }))
  expect(await ok(bo.post(`${path}/join`, { invite, entropy: 'other' }))).toEqual(joined)
  const started = await ok(cy.post(`${path}/join`, { invite }))
  expect(started).toMatchObject({
    status: 'active',
    version: joined.version + 1,
    fairness: { entropy: ['', 'x9', ''] },
  })
  expect(await codeOf(di.post(`${path}/join`, { invite }))).toBe('match-not-waiting')
})

test('without autoStart only the host starts, and may add entropy and bots', async () => {
  const [ada, bo] = [await signUp(), await signUp('Bo')]
  const { path, invite } = await create(ada, { game, seats: 3, autoStart: false })
  await ok(bo.post(`${path}/join`, { invite }))
  expect(await codeOf(bo.post(`${path}/start`))).toBe('not-host')
  expect(await codeOf(ada.post(`${path}/start`))).toBe('match-not-full')
  const match = await ok(ada.post(`${path}/start`, { entropy: 'mine', fillWith: 'random' }))
  expect(match).toMatchObject({
    status: 'active',
    fairness: { entropy: ['mine', '', ''] },
    seats: [{}, {}, { bot: 'random' }],
  })
  expect((await ok(ada.post(`${path}/start`, { entropy: 'again' }))).fairness).toEqual(match.fairness)
})

test('a full match that has not started takes nobody more', async () => {
  const { path, invite } = await seated({ game, autoStart: false })
  expect(await codeOf((await signUp('Cy')).post(`${path}/join`, { invite }))).toBe('match-full')
})

test('leaving frees the seat and its entropy, and can be repeated', async () => {
  const [ada, bo, cy] = await Promise.all(['Ada', 'Bo', 'Cy'].map(signUp))
  const { path, invite } = await create(ada, { game, autoStart: false })
  await ok(bo.post(`${path}/join`, { invite, entropy: 'bo' }))
  expect([await codeOf(bo.post(`${path}/leave`)), await codeOf(bo.post(`${path}/leave`))]).toEqual([204, 204])
  await ok(cy.post(`${path}/join`, { invite }))
  expect((await ok(ada.post(`${path}/start`))).fairness.entropy).toEqual(['', ''])
  expect(await codeOf(cy.post(`${path}/leave`))).toBe('match-not-waiting')
  const texts = (await allEvents(ada, path)).slice(0, 4).map(({ text }) => text)
  expect(texts).toEqual(['Ada took seat 1.', 'A player took seat 2.', 'A player left seat 2.', 'Cy took seat 2.'])
})

test('the host’s leaving cancels the match, whose record then has no result', async () => {
  const { ada, bo, path } = await seated({ game, autoStart: false })
  await ok(ada.post(`${path}/leave`))
  expect((await ok(bo.get(path))).status).toBe('cancelled')
  expect(await ok(bo.get(`${path}/record`))).toMatchObject({ result: null, moves: [] })
})

test('resigning loses, reveals the seed, and can be repeated', async () => {
  const { ada, bo, path } = await seated({ game })
  expect(await codeOf(ada.get(`${path}/record`))).toBe('match-not-over')
  const match = await ok(bo.post(`${path}/resign`))
  expect(match.result).toEqual({ winners: [0], ranks: [1, 2], reason: 'resignation' })
  expect(commitmentOf(match.fairness.seed)).toBe(match.fairness.commitment)
  expect(await ok(bo.post(`${path}/resign`))).toEqual(match)
  expect(await codeOf(ada.post(`${path}/resign`))).toBe('match-not-active')
})

test('the standard bot plays on for a seat that resigned, and those who stayed longer rank higher', async () => {
  const { ada, bo, cy, path } = await seated({ ...FIXED_DEAL, seats: 3, options: { handSize: 13 } })
  await ok(ada.post(`${path}/resign`))
  expect((await ok(bo.get(`${path}?wait=10`))).turn.seat).toBe(1)
  expect((await allEvents(bo, path)).find(({ type }) => type === 'move.made')).toMatchObject({
    seat: 0,
    data: { by: 'bot' },
  })
  expect((await ok(cy.post(`${path}/resign`))).result).toEqual({
    winners: [1],
    ranks: [3, 1, 2],
    reason: 'resignation',
  })
})

test('the match ends when no player’s seat is still in', async () => {
  const { ada, path } = await seated({ ...FIXED_DEAL, seats: 3, bots: ['random', 'standard'] })
  expect((await ok(ada.post(`${path}/resign`))).result).toEqual({
    winners: [1, 2],
    ranks: [3, 1, 1],
    reason: 'resignation',
  })
})
