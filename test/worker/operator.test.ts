import { env } from 'cloudflare:workers'
import { expect, onTestFinished, test, vi } from 'vitest'
import { kingsCorners } from '../../src/games/kings-corners/game.ts'
import { DAY, HOUR } from '../../src/protocol/durations.ts'
import worker from '../../src/worker.ts'
import { codeOf, nobody, ORIGIN, ok } from './support/api.ts'
import { failCalls } from './support/faults.ts'
import { create, FIXED_DEAL, seated, WINNING_TURN } from './support/matches.ts'
import { evict, passTime, rows, stopTheClock, useSettings } from './support/objects.ts'

stopTheClock()

function logged() {
  const spies = ['log', 'error'].map((level) => vi.spyOn(console, level).mockImplementation(() => {}))
  onTestFinished(() => {
    for (const spy of spies) spy.mockRestore()
  })
  return () => spies.flatMap((spy) => spy.mock.calls.map(([line]) => line))
}

/** Makes all that the engine does with a position throw, with a message that should never reach a log. */
function breakEngine(secret = '') {
  for (const method of ['table', 'hand', 'apply', 'standings', 'legalMoves', 'forcedMove']) {
    const spy = vi.spyOn(kingsCorners, method).mockImplementation(() => {
      throw new Error(`Lost 7H at https://example.com/hook with ${secret}`)
    })
    onTestFinished(() => spy.mockRestore())
  }
}

test('a fault is a 500 with a request id and no stack, logged as JSON with no card, URL or token', async () => {
  const { ada, path } = await seated()
  const lines = logged()
  breakEngine(ada.token)
  const { body, headers, text } = await ada.get(path)
  expect([body.code, body.requestId]).toEqual(['internal', headers.get('request-id')])
  expect(text).not.toMatch(/Lost|\.ts/)
  expect(lines().map((line) => JSON.parse(line))).toMatchObject([
    { level: 'error', requestId: body.requestId, route: '/v1/matches/{id}', error: 'Error: Lost … at … with …' },
  ])
})

test('with LOG_REQUESTS, each request is a line that names its route and not its URL', async () => {
  const { id, path, invite } = await seated()
  await useSettings(id, { LOG_REQUESTS: 'on' })
  const lines = logged()
  const { headers } = await nobody.get(`${path}?invite=${invite}`)
  expect(JSON.parse(lines()[0])).toMatchObject({
    requestId: headers.get('request-id'),
    method: 'GET',
    route: '/v1/matches/{id}',
    status: 200,
  })
  expect(lines().join()).not.toContain(invite)
})

test('a wrong setting stops the Worker with its name, and not its value', async () => {
  logged()
  const response = await worker.fetch(new Request(`${ORIGIN}/v1/health`), {
    ...env,
    OPERATOR_SECRET: 'hunter2',
    PUBLIC_URL: 'cards',
  })
  expect([response.status, (await response.json()).detail]).toEqual([
    503,
    'A setting is wrong: PUBLIC_URL must be an address with no path, such as https://cards.example.org. OPERATOR_SECRET must have at least 16 characters.',
  ])
})

test('a match whose engine throws can still be resigned, and spoils no inbox', async () => {
  const { ada, bo, cy, id, path } = await seated({ ...FIXED_DEAL, seats: 3 })
  const sound = await seated({ game: 'royal-towers' }, [ada, bo])
  await ok(ada.patch(`${path}/seat`, { autoForced: true }))
  logged()
  breakEngine()
  expect(await codeOf(ada.post(`${path}/moves`, 'end'))).toBe('internal')
  await passTime(4 * DAY, [id])
  expect((await ok(ada.post(`${path}/resign`))).seats[0].out).toBe('resigned')
  await passTime(HOUR, [id])
  expect((await ok(cy.post(`${path}/resign`))).result).toEqual({
    winners: [1],
    ranks: [3, 1, 2],
    reason: 'resignation',
  })
  await passTime(HOUR, [id, sound.id])
  expect((await ok(bo.get('/v1/me/matches'))).items).toMatchObject([
    { id: sound.id, status: 'active' },
    { id, status: 'finished' },
  ])
})

test.each([
  ['match', 'UPDATE format SET version = version + 1'],
  ['player', 'UPDATE format SET version = version + 1'],
])('a %s that a newer version stored is refused clearly (%#)', async (kind, upgrade) => {
  const { ada, id, path } = await seated()
  await passTime(HOUR, [id])
  await rows(kind === 'match' ? id : ada.id, upgrade)
  await evict(kind === 'match' ? id : ada.id)
  logged()
  const { body } = await ada.post(`${path}/moves`, 'end')
  expect(body).toMatchObject({
    code: 'unavailable',
    detail: expect.stringContaining('stored by a newer version of Postcard'),
  })
})

test('a finished match is kept for ever, unless RETENTION_DAYS is set', async () => {
  const { ada, id, path } = await seated()
  await ok(ada.post(`${path}/moves`, WINNING_TURN))
  await passTime(3650 * DAY, [id])
  expect(await codeOf(ada.get(path))).toBe(200)
})

test('with RETENTION_DAYS, a match that is over goes, from inboxes too, even if they are out of reach at first', async () => {
  const { ada, bo, id, path } = await seated()
  await useSettings(id, { RETENTION_DAYS: 10 })
  const waiting = await create(ada)
  await ok(ada.post(`${path}/moves`, WINNING_TURN))
  await passTime(10 * DAY - HOUR, [id, waiting.id])
  logged()
  const mend = failCalls('PlayerObject', 'forgetMatch')
  await passTime(2 * HOUR, [id])
  expect(await codeOf(bo.get(path))).toBe(200)
  mend()
  await passTime(2 * HOUR, [id, waiting.id])
  expect([await codeOf(bo.get(path)), await rows(id, "SELECT 1 FROM sqlite_master WHERE name = 'state'")]).toEqual([
    'not-found',
    [],
  ])
  expect((await ok(ada.get('/v1/me/matches'))).items.map((item) => item.id)).toEqual([waiting.id])
})
