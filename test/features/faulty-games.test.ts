import { expect, onTestFinished, test, vi } from 'vitest'
import { Catalogue } from '../../src/games/catalogue.ts'
import { namingFaults } from '../../src/games/game-fault.ts'
import { kingsCorners } from '../../src/games/kings-corners/game.ts'
import { DAY, HOUR, MINUTE } from '../../src/protocol/durations.ts'
import { ok, request } from '../worker/support/api.ts'
import { allEvents, FIXED_DEAL, playTurn, seated } from '../worker/support/matches.ts'
import { alarmOf, evict, passTime, rows, stopTheClock } from '../worker/support/objects.ts'
import { signUpAll, tournamentOf } from '../worker/support/tournaments.ts'

stopTheClock()

function spyOn(object, method, replacement) {
  const spy = vi.spyOn(object, method).mockImplementation(replacement)
  onTestFinished(() => spy.mockRestore())
  return spy
}

/** Has a function of Kings Corners throw once the 7H lies on the table, as `defineGame` would pass that on. */
function breakAfterSeven(member) {
  const working = kingsCorners[member]
  const broken = (...values) => {
    const result = working(...values)
    if (/"N":\[[^\]]*7H/.test(JSON.stringify([values, result]))) throw new Error('Bo holds the 2D')
    return result
  }
  return spyOn(kingsCorners, member, namingFaults(kingsCorners, { [member]: broken })[member])
}

function withoutKingsCorners() {
  const { find } = Catalogue.prototype
  return spyOn(Catalogue.prototype, 'find', function (id, version) {
    return id === 'kings-corners' ? undefined : find.call(this, id, version)
  })
}

// First, since a real server cannot lose a game while its matches are awake, as those of earlier tests would be.
test('a match whose game is missing says so, is kept whole, and gives its turn the time afresh once the game is back', async () => {
  const table = await seated({ ...FIXED_DEAL, clock: { turnSeconds: 86_400, maxTimeouts: 1 } })
  const { ada, bo, id, path } = table
  await passTime(HOUR, [id, ada.id, bo.id])
  const before = await rows(id, 'SELECT json FROM state')
  const [said, faults] = [spyOn(console, 'log', () => {}), spyOn(console, 'error', () => {})]
  const spy = withoutKingsCorners()
  await evict(id)
  for (let day = 0; day < 5; day++) await passTime(DAY, [id])
  expect(faults).not.toHaveBeenCalled()
  expect(said.mock.calls.map(([line]) => JSON.parse(line))).toMatchObject([
    { event: 'game.missing', game: 'kings-corners', match: id },
  ])
  expect(await alarmOf(id)).toBe(Date.now() + HOUR)
  expect((await bo.post(`${path}/resign`)).body).toMatchObject({
    status: 503,
    detail: expect.stringContaining('needs version 1 of the game "kings-corners"'),
  })
  expect(await rows(id, 'SELECT json FROM state')).toEqual(before)

  const other = await seated({ game: 'royal-towers' }, [ada, bo])
  await playTurn(other)
  await ok(ada.patch('/v1/me', { name: 'Adela' }))
  await passTime(HOUR, [id, other.id, ada.id])
  expect((await ok(ada.get('/v1/me/matches'))).items).toHaveLength(2)
  expect((await ok(bo.get(other.path))).seats[0].name).toBe('Adela')

  spy.mockRestore()
  await evict(id)
  const { turn, status } = await ok(ada.get(path))
  expect([status, turn.number, Date.parse(turn.deadline)]).toEqual(['active', 1, Date.now() + DAY])
  expect((await allEvents(ada, path)).at(-1).type).toBe('turn.rescheduled')
  await evict(id)
  await passTime(DAY + HOUR, [id])
  expect((await ok(ada.get(path))).result.reason).toBe('timeout')
})

test('a round does not end while its game is missing, and has its whole time once the game is back', async () => {
  const players = await signUpAll('Ada', 'Bo', 'Cy', 'Di')
  const cup = await tournamentOf(players, { roundSeconds: 6 * 3600 })
  await cup.start()
  await cup.pass(HOUR)
  const objects = [cup.id, ...(await cup.matches())]
  for (const method of ['log', 'error']) spyOn(console, method, () => {})
  const spy = withoutKingsCorners()
  for (const id of objects) await evict(id)
  await passTime(2 * DAY, objects)
  spy.mockRestore()
  for (const id of objects) await evict(id)
  await cup.pass(6 * HOUR - MINUTE)
  expect((await cup.view()).round).toBe(1)
  await cup.pass(6 * HOUR + MINUTE)
  expect((await cup.view()).round).toBe(2)
})

test.for(['apply', 'table', 'hand', 'legalMoves', 'lookOfMove'])(
  'a move after which %s throws is refused with the game’s name and no card, and changes nothing',
  async (member) => {
    const { ada, id, path } = await seated()
    const before = await rows(id, 'SELECT json FROM state')
    const log = spyOn(console, 'error', () => {})
    const spy = breakAfterSeven(member)
    const { status, body } = await ada.post(`${path}/moves`, { moves: ['play 7H N'] })
    expect([status, body.detail]).toEqual([
      500,
      `The game "kings-corners", version 1, has a fault in ${member}. Nothing was changed. The server’s log has it under ${body.requestId}.`,
    ])
    const [line] = log.mock.calls.find(([text]) => text.includes(body.requestId))
    expect(JSON.parse(line).error).toMatch(/"kings-corners", version 1, .*: Bo holds the …$/)
    expect(await rows(id, 'SELECT json FROM state')).toEqual(before)
    await ok(ada.post(`${path}/moves`, { moves: ['play KS NE'] }))
    spy.mockRestore()
    await ok(ada.post(`${path}/moves`, { moves: ['play 7H N'] }))
  },
)

test('a turn does not end if the next seat’s moves cannot be listed', async () => {
  const { ada, path } = await seated()
  spyOn(console, 'error', () => {})
  const { legalMoves } = kingsCorners
  spyOn(kingsCorners, 'legalMoves', (view) => (view.seat === 1 ? JSON.parse('{') : legalMoves(view)))
  expect((await ada.post(`${path}/moves`, 'end')).status).toBe(500)
  expect((await ok(ada.get(path))).turn.number).toBe(1)
})

test('a layout that throws gives way to a plain one', async () => {
  const { ada, path } = await seated()
  breakAfterSeven('layout')
  await ok(ada.post(`${path}/moves`, 'play 7H N'))
  const { spots } = await ok(ada.get(`${path}/layout`))
  expect(spots.find(({ id }) => id === 'table.piles.N').cards).toEqual(['8S', '7H'])
})

test('a drawing that throws gives way to the layout, so the move is answered', async () => {
  const { ada, path } = await seated()
  breakAfterSeven('draw')
  const { status, text } = await request('POST', `${path}/moves`, {
    token: ada.token,
    body: 'play 7H N',
    headers: { accept: 'text/plain' },
  })
  expect([status, text]).toEqual([200, expect.stringMatching(/^N\w*: 8S 7H/m)])
})
