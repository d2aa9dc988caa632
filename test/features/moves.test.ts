import { expect, test } from 'vitest'
import { replayRecord } from '../../src/match/replay.ts'
import { GAMES } from '../games/catalogues.ts'
import { codeOf, nobody, ok, signUp } from '../worker/support/api.ts'
import { allEvents, FIXED_DEAL, keenMove, playOut, seated, WINNING_TURN } from '../worker/support/matches.ts'
import { evict } from '../worker/support/objects.ts'

const twenty = (send) => Promise.all(Array.from({ length: 20 }, send))

test('a turn may mix objects and notation, and is one change', async () => {
  const { ada, path, match } = await seated()
  const moves = [{ type: 'play', card: '7♥', to: 'N' }, 'PLAY king of spades ne', { type: 'end' }]
  const played = await ok(ada.post(`${path}/moves`, { moves, expectedVersion: match.version }))
  expect(played.match).toMatchObject({
    version: match.version + 1,
    turn: { seat: 1 },
    you: { hand: ['3C', '5S'], legalMoves: [] },
  })
  expect(played.events.map(({ type }) => type)).toEqual([
    'move.made',
    'move.made',
    'move.made',
    'cards.drawn',
    'turn.started',
  ])
  expect(played.events[0]).toMatchObject({ text: 'Ada played 7H on N.', data: { notation: 'play 7H N', by: 'player' } })
})

test('a whole body may be notation, with the version in the query', async () => {
  const { ada, path, match } = await seated()
  expect(await codeOf(ada.post(`${path}/moves?expectedVersion=99`, 'end'))).toBe('stale-version')
  expect(await codeOf(ada.post(`${path}/moves?expectedVersion=99`, { moves: ['end'], expectedVersion: 2 }))).toBe(
    'invalid-request',
  )
  const played = await ok(ada.post(`${path}/moves?expectedVersion=${match.version}`, 'play 7h n;\r\nplay ks ne, end\n'))
  expect(played.match.table.piles).toMatchObject({ N: ['8S', '7H'], NE: ['KS'] })
})

test.each([
  [
    'play KS NE, play 7H E',
    { code: 'illegal-move', index: 1, reason: 'wrong-colour', detail: '7H cannot go on 8D: both are red.' },
  ],
  ['play 7H N, end, play 5S N', { code: 'move-after-final', index: 2 }],
  ['play 7H N, fly 1H', { code: 'invalid-request', errors: [{ pointer: '/moves/1' }] }],
  [
    { moves: [{ type: 'play', card: '1H', to: 'N' }] },
    { code: 'invalid-request', errors: [{ pointer: '/moves/0/card' }] },
  ],
  [{ moves: [] }, { code: 'invalid-request', errors: [{ pointer: '/moves' }] }],
  [{ moves: Array(101).fill('end') }, { code: 'invalid-request', detail: 'moves: The limit is 100 moves a request.' }],
])('a request with a bad move plays none of them (%#)', async (body, problem) => {
  const { ada, path, match } = await seated()
  expect((await ada.post(`${path}/moves`, body)).body).toMatchObject(problem)
  expect((await ada.post(`${path}/preview`, body)).body).toMatchObject(problem)
  expect(await ok(ada.get(path))).toEqual(match)
})

test('checks run in order: token, sight, seat, form, key, status, version, turn, rules', async () => {
  const [hidden, { ada, bo, path }] = [await seated(), await seated({ ...FIXED_DEAL, visibility: 'public' })]
  const moves = `${path}/moves`
  const key = { 'idempotency-key': 'k' }
  expect(await codeOf(nobody.post(moves, '{'))).toBe('unauthenticated')
  expect(await codeOf(ada.post(`${hidden.path}/moves`, '{'))).toBe('not-found')
  expect(await codeOf(hidden.ada.post(moves, '{'))).toBe('not-seated')
  expect(await codeOf(bo.post(`${moves}?expectedVersion=0`, 'fly'))).toBe('invalid-request')
  expect(await codeOf(bo.post(`${moves}?expectedVersion=0`, 'play AS N'))).toBe('stale-version')
  expect(await codeOf(bo.post(moves, 'play AS N'))).toBe('not-your-turn')
  await ok(ada.post(moves, WINNING_TURN, key))
  expect(await codeOf(ada.post(moves, 'fly', key))).toBe('invalid-request')
  expect(await codeOf(ada.post(moves, 'end', key))).toBe('idempotency-key-reused')
  expect(await codeOf(ada.post(`${moves}?expectedVersion=0`, 'end'))).toBe('match-not-active')
})

test('of 20 simultaneous moves on one version, one lands and 19 are stale', async () => {
  const { ada, path, match } = await seated()
  const answers = await twenty(() => ada.post(`${path}/moves`, { moves: ['end'], expectedVersion: match.version }))
  expect(answers.filter(({ status }) => status === 200)).toHaveLength(1)
  expect(
    answers.filter(({ body }) => body.code === 'stale-version' && body.version === match.version + 1),
  ).toHaveLength(19)
})

test('twenty repeats of one key have one effect, and a later repeat has the first events and today’s match', async () => {
  const { ada, bo, id, path } = await seated()
  const key = { 'idempotency-key': 'turn-1' }
  const answers = await twenty(() => ada.post(`${path}/moves`, 'end', key))
  expect(answers.map(({ status }) => status)).toEqual(Array(20).fill(200))
  expect(answers.filter(({ headers }) => !headers.has('idempotent-replayed'))).toHaveLength(1)
  expect((await bo.post(`${path}/moves`, 'end', key)).headers.has('idempotent-replayed')).toBe(false)
  await evict(id)
  const repeat = await ok(ada.post(`${path}/moves`, { moves: [{ type: 'end' }] }, key))
  expect(repeat.events).toEqual(answers[0].body.events)
  expect(repeat.match.turn).toMatchObject({ seat: 0, number: 3 })
})

test('a refused request does not use up its key, and a key has 1 to 128 characters', async () => {
  const { ada, path } = await seated()
  expect(await codeOf(ada.post(`${path}/moves`, 'end', { 'idempotency-key': 'k'.repeat(129) }))).toBe('invalid-request')
  expect(await codeOf(ada.post(`${path}/moves`, 'play 7H E', { 'idempotency-key': 'k' }))).toBe('illegal-move')
  expect(await codeOf(ada.post(`${path}/moves`, 'play 7H N', { 'idempotency-key': 'k' }))).toBe(200)
})

test('a preview stops short of a final move, and stores nothing', async () => {
  const { ada, path, match } = await seated()
  const preview = await ok(ada.post(`${path}/preview`, 'play 7H N, end'))
  expect(preview).toMatchObject({
    applied: 1,
    match: { version: match.version, you: { hand: ['3C', 'KS'] }, turn: { seat: 0 } },
  })
  expect(await ok(ada.get(path))).toEqual(match)
})

test('the answer holds the caller’s moves only, and the bot then moves by itself', async () => {
  const { ada, path } = await seated({ ...FIXED_DEAL, bots: ['standard'] })
  expect((await ok(ada.post(`${path}/moves`, 'end'))).match.turn).toMatchObject({ seat: 1, number: 2 })
  expect((await ok(ada.get(`${path}?wait=10`))).turn).toMatchObject({ seat: 0, number: 3 })
})

test.each([
  { game: 'kings-corners', options: { maxDeals: 2, handSize: 4, scoring: 'chips' } },
  { game: 'royal-towers', options: { maxTurns: 30 } },
])('$game plays through with its object evicted after every request, and its record replays', async (settings) => {
  const table = await seated({ ...settings, practice: { seed: 'evicted' } })
  const match = await playOut(table, () => evict(table.id))
  const record = await ok(table.bo.get(`${table.path}/record`))
  expect(replayRecord(GAMES.of(record), record).replayed.match.result).toEqual(match.result)
  const events = await allEvents(table.bo, table.path)
  expect(events.map(({ seq }) => seq)).toEqual(Array.from({ length: match.lastEvent }, (_, index) => index + 1))
  expect(events.filter(({ type }) => type === 'move.made')).toHaveLength(record.moves.length)
})

test.each(['kings-corners', 'royal-towers'])('a whole match of %s can be played against a bot', async (game) => {
  const ada = await signUp()
  const { path } = await seated({ game, bots: ['standard'], practice: { seed: 'whole' } }, [ada])
  let match = await ok(ada.get(`${path}?wait=10`))
  while (match.status === 'active') {
    await ok(ada.post(`${path}/moves`, keenMove(match)))
    match = await ok(ada.get(`${path}?wait=10`))
  }
  const record = await ok(ada.get(`${path}/record`))
  expect(replayRecord(GAMES.of(record), record).replayed.match.result).toEqual(match.result)
  expect(match.result.reason).toBe('played-out')
})
